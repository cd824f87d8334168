import { Activity, CircleCheck, CircleDashed, CircleHelp, Hourglass, type LucideIcon, Scissors } from 'lucide-react';
import type { RunOutcome } from '#shared/api/problems';
import type { LogStatus } from '#shared/api/session';
import { formatCount, plural } from '#shared/text/format';
import { useTab } from '../state/tab';
import { isReading } from '../state/tab-state';
import { useEngine } from '../state/use-engine';

export type Tone = 'danger' | 'warning' | 'success' | 'neutral';

export interface RunState {
  tone: Tone;
  Icon: LucideIcon;
  title: string;
  detail: string;
  outcome: RunOutcome | null;
}

/** What to say where there is no failure. Only a run that is in the log to its end is called healthy. */
export function useRunState(isWanted: boolean): RunState {
  const status = useTab((tab) => tab.status);
  const run = useTab((tab) => tab.run);
  const asks = isWanted && !isReading(status);
  const answer = useEngine(
    async (engine) => (asks ? { run, outcome: await engine.runOutcome(run) } : null),
    [asks, run],
  );
  const outcome = asks && answer?.run === run ? answer.outcome : null;
  return { ...describe(status, run, outcome), outcome };
}

function describe({ phase, isLive, runs }: LogStatus, run: number, outcome: RunOutcome | null) {
  const state = (tone: Tone, Icon: LucideIcon, title: string, detail: string) => ({ tone, Icon, title, detail });
  if (phase === 'cancelled' || phase === 'failed') {
    const why = phase === 'cancelled' ? 'reading was cancelled' : 'reading failed';
    const detail = 'The part that was read holds no failure in this run, but the rest may.';
    return state('warning', CircleDashed, `No verdict: ${why}`, detail);
  }
  if (!outcome) return state('neutral', Hourglass, 'Reading the log…', 'The verdict appears here.');
  const { ending, isTrimmed, openCalls, errors } = outcome;
  const open = openCalls > 0 ? plural(openCalls, 'call') : null;
  if (isTrimmed && ending !== 'cut-off') {
    const title = ending === 'complete' ? 'The run ended with no failure' : 'No failure found in this log';
    return state('neutral', Scissors, title, 'This is the trimmed log of a bundle, which holds only part of the run.');
  }
  if (isLive && run === runs.length - 1 && ending !== 'complete') {
    const running = open ? `, with ${open} running` : '';
    return state('neutral', Activity, 'Still running: no failure so far', `The log is being written${running}.`);
  }
  if (ending === 'cut-off') {
    const left = open ? `${open} had not ended` : 'A provider was still running';
    const detail = `${left} at its last line. The file was cut off, or the run was killed or is still going.`;
    return state('warning', CircleDashed, 'No verdict: the log stops before the run ends', detail);
  }
  if (ending === 'unknown') {
    const detail = 'It does not show how the run ended. A log at TF_LOG=TRACE or DEBUG would.';
    return state('neutral', CircleHelp, 'No failure found in this log', detail);
  }
  const detail = errors
    ? 'The run reached its end, though it logged errors on the way.'
    : 'The run reached its end, and no provider crashed or returned an error.';
  const which = runs.length > 1 ? `Run ${formatCount(run + 1)} of ${formatCount(runs.length)}` : 'This run';
  return state('success', CircleCheck, `${which} ${errors ? 'has no failure' : 'is healthy'}`, detail);
}
