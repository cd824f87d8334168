import { formatDuration, plural, withVersion } from '#shared/text/format';
import { inert } from '#shared/text/inert';
import { MAX_CALLS_FOR_RETRIES, retriesText } from '#shared/timing/retries';
import { useCallCount } from '../calls/use-call-count';
import { useRun, useTabActions } from '../state/tab';
import { useEngine } from '../state/use-engine';
import { Chip } from '../ui/Chip';
import { Trimmed } from './Trimmed';
import type { RunState } from './use-run-state';
import styles from './Verdict.module.css';

const PROVIDERS_NAMED = 4;

export function RunTotals({ state: { detail, outcome } }: { state: RunState }) {
  const run = useRun();
  const { showPane } = useTabActions();
  const calls = useCallCount();
  const providers = run?.providers.map(({ name, version }) => inert(withVersion(name, version))) ?? [];
  return (
    <>
      <p className={styles.explanation}>{detail}</p>
      <div className={styles.chips}>
        {outcome?.ending === 'cut-off' && <Trimmed />}
        {run && outcome && !outcome.isTrimmed && calls !== undefined && (
          <>
            {calls > 0 && <Chip onClick={() => showPane('calls')}>{plural(calls, 'call')}</Chip>}
            {run.axis === 'time' && run.end > run.start && (
              <Chip onClick={() => showPane('time')}>{formatDuration(run.end - run.start)}</Chip>
            )}
            {outcome.ending === 'complete' && calls <= MAX_CALLS_FOR_RETRIES && (
              <Retries key={run.index} run={run.index} />
            )}
            {providers.length > 0 && (
              <Chip>
                {providers.length > PROVIDERS_NAMED ? plural(providers.length, 'provider') : providers.join(', ')}
              </Chip>
            )}
            <Chip tone={outcome.errors ? 'danger' : 'plain'} onClick={() => showPane('problems')}>
              {plural(outcome.errors, 'error')}, {plural(outcome.warnings, 'warning')}
              {outcome.noise > 0 && ` (and ${plural(outcome.noise, 'harmless one')})`}
            </Chip>
          </>
        )}
      </div>
    </>
  );
}

/** A run that passes may still have been slow for a reason. */
function Retries({ run }: { run: number }) {
  const { showPane } = useTabActions();
  const timing = useEngine((engine) => engine.apiTiming(run), [run]);
  const text = timing && retriesText(timing);
  if (!text) return null;
  return (
    <Chip tone="warning" onClick={() => showPane('time')}>
      {text}
    </Chip>
  );
}
