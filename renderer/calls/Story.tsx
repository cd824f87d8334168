import type { CallIndex } from '#shared/calls/call';
import type { Run } from '#shared/calls/run';
import { inert } from '#shared/text/inert';
import { callDuration } from '#shared/timeline/wording';
import { useTabActions } from '../state/tab';
import { useEngine } from '../state/use-engine';
import { EmptyNote } from '../ui/EmptyNote';
import { KeepEnd } from '../ui/KeepEnd';
import tones from '../ui/tones.module.css';
import { StatusLabel } from './StatusLabel';
import styles from './Story.module.css';

const bringIntoView = (element: HTMLElement | null) => void element?.scrollIntoView({ block: 'nearest' });

/** Every call that the run made for the selected call's resource: validate, read, plan, apply. */
export function Story({ run, selected }: { run: Run; selected: CallIndex | null }) {
  const { selectCall } = useTabActions();
  const calls = useEngine(
    (engine) => (selected === null ? null : engine.resourceStory(run.index, selected)),
    [run.index, selected],
  );
  const address = calls?.findLast((call) => !call.rpc.startsWith('Validate'))?.address ?? calls?.[0]?.address;

  return (
    <section aria-label="Story of the resource" className={styles.story}>
      {!calls && <EmptyNote title="No call selected">Select one to see all the calls for its resource.</EmptyNote>}
      {calls && !address && <EmptyNote title="No resource">The log ties this call to no resource's address.</EmptyNote>}
      {calls && address && (
        <>
          <h3>
            <span className={tones.muted}>Story of </span>
            <code>
              <KeepEnd>{inert(address)}</KeepEnd>
            </code>
          </h3>
          <ol>
            {calls.map((call) => (
              <li key={call.index}>
                <button
                  type="button"
                  ref={call.index === selected ? bringIntoView : undefined}
                  aria-current={call.index === selected}
                  onClick={() => selectCall({ run: run.index, call: call.index, requestId: call.requestId })}
                >
                  <span className={styles.step}>
                    {inert(call.rpc)} <span className={tones.muted}>{call.action}</span>
                  </span>{' '}
                  <StatusLabel status={call.status} />{' '}
                  <span className={styles.duration}>{callDuration(call, run.axis)}</span>
                </button>
              </li>
            ))}
          </ol>
        </>
      )}
    </section>
  );
}
