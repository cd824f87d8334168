import type { Run } from '../calls/run';
import type { Failure } from '../diagnosis/failure';
import type { Log } from '../log/log';

/** Where on a run's axis it was told to stop. A run that then crashed has no failure for that, only the marker. */
export function interruptPosition(log: Log, run: Run, failures: readonly Failure[]): number | null {
  const sign =
    failures.find((failure) => failure.run === run.index && failure.kind === 'interrupted') ??
    log.markers(['interrupt'], run)[0];
  if (!sign) return null;
  if (run.axis === 'order') return sign.entry;
  // Console text stands with the last record above it.
  for (let entry = sign.entry; entry >= run.from; entry--) if (!Number.isNaN(log.time(entry))) return log.time(entry);
  return run.start;
}
