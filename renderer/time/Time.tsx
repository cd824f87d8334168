import type { Run } from '#shared/calls/run';
import { inert } from '#shared/text/inert';
import { explainTiming } from '#shared/timing/explain';
import { NoCalls } from '../calls/NoCalls';
import { useIsReading, useRun, useTab } from '../state/tab';
import { useEngine } from '../state/use-engine';
import { EmptyNote } from '../ui/EmptyNote';
import tones from '../ui/tones.module.css';
import { Cards } from './Cards';
import styles from './Time.module.css';

export function Time() {
  const run = useRun();
  if (!run) return <NoCalls />;
  if (run.axis === 'time') return <TimeOfRun key={run.index} run={run} />;
  return (
    <EmptyNote title="No call was logged with its time">
      The log shows the order of calls, but not how long they took; a CI job’s timestamps only say when it collected a
      line. Run again with <code>TF_LOG=TRACE</code> to time them.
    </EmptyNote>
  );
}

function TimeOfRun({ run }: { run: Run }) {
  const isLive = useTab((tab) => tab.status.isLive);
  const isReading = useIsReading();
  const calls = useEngine((engine) => engine.callTiming(run.index), []);
  // Reading HTTP dumps would slow the scan, and the calls' answer should not wait behind it.
  const mayReadDumps = Boolean(calls) && !isReading;
  const api = useEngine((engine) => (mayReadDumps ? engine.apiTiming(run.index) : null), [mayReadDumps]) ?? null;
  if (!calls || (calls.callCount === 0 && !api?.exchangeCount)) return <NoCalls isPending={!calls || !api} />;

  const [lead, ...rest] = explainTiming({ calls, api, isLive });
  const caveat = calls.isApproximate && "The log does not hold every call's start and end, so calls' times are rough.";
  return (
    <div className={styles.pane}>
      <p className={styles.lead}>{inert(lead!)}</p>
      <p className={tones.muted}>{inert([...rest, caveat].filter(Boolean).join(' '))}</p>
      <Cards run={run} calls={calls} api={api} />
    </div>
  );
}
