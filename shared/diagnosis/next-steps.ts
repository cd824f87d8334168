import type { Run } from '../calls/run';
import type { Failure } from './failure';
import { isCrash } from './finding';

type NextStep = Failure['nextSteps'][number];

/** With more suspects than this, a command that lists them is too long to read before running it. */
const MAX_TARGETS = 10;

const PLAIN = /^-?[\w=-]+$/;
const forBash = (word: string) => (PLAIN.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`);
/** PowerShell takes the curly single quotes for straight ones. */
const forPowerShell = (word: string) => (PLAIN.test(word) ? word : `'${word.replace(/['\u2018-\u201b]/g, '$&$&')}'`);

const CAPTURE = {
  bash: 'TF_LOG=TRACE TF_LOG_PATH=trace.log',
  powershell: "$env:TF_LOG = 'TRACE'; $env:TF_LOG_PATH = 'trace.log'",
};

/** PowerShell keeps a variable for the session, and every later run would add its secrets to the log. */
const END_CAPTURE = 'Remove-Item Env:TF_LOG, Env:TF_LOG_PATH';

function command(reason: string, words: string[]): NextStep {
  return { reason, bash: words.map(forBash).join(' '), powershell: words.map(forPowerShell).join(' ') };
}

function captured(reason: string, words: string[]): NextStep {
  const { bash, powershell } = command(reason, words);
  return {
    reason,
    bash: `${CAPTURE.bash} ${bash}`,
    powershell: `${CAPTURE.powershell}; ${powershell}; ${END_CAPTURE}`,
  };
}

/** Only turns the log on: an apply is never suggested. */
const beforeApply = (reason: string): NextStep => ({
  reason,
  bash: `export ${CAPTURE.bash}`,
  powershell: CAPTURE.powershell,
});

/** A terminal may act on a control character even between quotes. */
const isSafeToPaste = (address: string) => !/[\p{Cc}\p{Cf}\u2028\u2029]/u.test(address);

/** The state lists a resource whether or not it was updated or tainted. Only a plan shows those. */
function checkChanges(changes: Failure['unfinishedChanges'], tool: string): NextStep {
  if (changes.length > 0 && changes.every(({ action, isTainted }) => action === 'create' && !isTainted)) {
    return command(
      'See which of the new resources reached the state, and look for the others in the cloud. Import or remove any that you find before you apply again.',
      [tool, 'state', 'list'],
    );
  }
  const mayCreate = changes.length === 0 || changes.some(({ action }) => action === 'create' || action === null);
  const warning = mayCreate ? ' Look in the cloud for whatever it would create, which may be there already.' : '';
  return command(`See what is left to do, and what would be replaced.${warning}`, [tool, 'plan']);
}

/**
 * What to do where the log falls short, or to get round a crash. Every command only reads: none is an apply, an import
 * or a refresh.
 */
export function nextSteps(failure: Failure, run: Pick<Run, 'tool'>): NextStep[] {
  const { kind, rpc, address, suspectAddresses, unfinishedChanges, requestId } = failure;
  const tool = run.tool?.name === 'opentofu' ? 'tofu' : 'terraform';
  const steps: NextStep[] = [];
  const wasApplying = unfinishedChanges.length > 0 || (isCrash(failure) && rpc === 'ApplyResourceChange');
  if (wasApplying) steps.push(checkChanges(unfinishedChanges, tool));
  if (kind === 'inconsistent' && requestId === null) {
    const gain = 'the call and the API replies behind this';
    // A final plan is made during the apply.
    return rpc === 'ApplyResourceChange' || failure.message?.includes('final plan')
      ? [beforeApply(`If you apply again, turn on the full log first, which holds ${gain}.`)]
      : [captured(`Capture again at TRACE, which holds ${gain}.`, [tool, 'plan'])];
  }
  if (!isCrash(failure) || failure.provider === null) return steps;

  const lacksTrace = kind === 'died';
  const lacksCulprit = address === null && !/Provider/.test(rpc ?? '');
  if (!lacksTrace && !lacksCulprit && requestId !== null) {
    if (kind !== 'panic' || rpc !== 'ReadResource') return steps;
    const reason =
      'The crash is in the refresh. Until it is fixed you can plan without one, which misses changes made outside this configuration.';
    return [...steps, command(reason, [tool, 'plan', '-refresh=false'])];
  }
  if (wasApplying && (rpc === null || rpc === 'ApplyResourceChange')) {
    const advice = lacksCulprit ? ' Then add -parallelism=1 to your apply, so that the log can name the resource.' : '';
    const reason = `A plan will not repeat this crash. If you apply again, first turn on the full log with this command.${advice}`;
    return [...steps, beforeApply(reason)];
  }
  if (failure.message === 'signal: killed') {
    const reason = 'Plan with one call at a time, which needs less memory and shows whether one resource is the cause.';
    return [...steps, captured(reason, [tool, 'plan', '-parallelism=1'])];
  }
  if (!lacksCulprit) {
    const gain = lacksTrace ? 'the trace' : 'the call and the API replies before the crash';
    return [...steps, captured(`Capture again at TRACE, which holds ${gain}.`, [tool, 'plan'])];
  }
  const canTarget =
    kind !== 'died' &&
    suspectAddresses.length > 1 &&
    suspectAddresses.length <= MAX_TARGETS &&
    suspectAddresses.every(isSafeToPaste);
  const targets = canTarget ? suspectAddresses.map((suspect) => `-target=${suspect}`) : [];
  const reason = `Plan ${canTarget ? 'the suspects' : 'again'} at TRACE with one call at a time, so that only the culprit is in flight.`;
  return [...steps, captured(reason, [tool, 'plan', '-parallelism=1', ...targets])];
}
