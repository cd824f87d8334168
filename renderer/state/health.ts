import type { RunEnding } from '#shared/api/problems';
import type { LogStatus } from '#shared/api/session';
import type { Failure } from '#shared/diagnosis/failure';
import { isCrash } from '#shared/diagnosis/finding';
import { useTab } from './tab';
import { isReading } from './tab-state';
import { useEngine } from './use-engine';

/** How a log or a run went, in the words that name its dot. */
export type Health =
  'reading' | 'unreadable' | 'partly read' | 'crashed' | 'failed' | 'interrupted' | 'no verdict' | 'no failure';

/** By run, the failure that stands for it. */
export const foremostFailures = ({ failures }: LogStatus) =>
  new Map(failures.toReversed().map((failure) => [failure.run, failure]));

/** Finding no failure is not enough for `no failure`: the log must also hold the run's end. */
export function healthOfRun(failure: Failure | undefined, ending: RunEnding | null | undefined): Health {
  if (failure?.kind === 'interrupted') return 'interrupted';
  if (failure) return isCrash(failure) ? 'crashed' : 'failed';
  return ending === 'complete' ? 'no failure' : 'no verdict';
}

/** An earlier run may have an unknown end, as `init` always does, but none may be cut off. */
export function useLogHealth(): Health {
  const status = useTab((tab) => tab.status);
  const isDead = useTab((tab) => tab.death !== null);
  const [failure] = status.failures;
  const needsEndings = status.phase === 'ready' && !failure;
  const endings = useEngine((engine) => (needsEndings ? engine.runEndings() : null), [needsEndings]);

  if (isDead) return 'unreadable';
  if (failure) return healthOfRun(failure, null);
  if (!isReading(status) && status.phase !== 'ready') {
    return status.phase === 'failed' && status.entryCount === 0 ? 'unreadable' : 'partly read';
  }
  if (isReading(status) || !endings) return 'reading';
  return healthOfRun(undefined, endings.includes('cut-off') ? 'cut-off' : endings.at(-1));
}
