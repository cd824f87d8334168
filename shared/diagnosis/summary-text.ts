import { OWNER_NAMES, shortFunction, shortPlace } from '../go/frame-label';
import { isBug, repositoryUrl } from '../go/known-issues';
import { showsRun } from '../report/shows-run';
import { formatCount, plural } from '../text/format';
import { changeNotes, headline, openingLine, suspectOrder, toolName } from '../text/headline';
import { type RunRetries, retriesText } from '../timing/retries';
import type { Analysis } from './analysis';
import type { Failure } from './failure';
import { summarise } from './summary';

export type Shell = 'bash' | 'powershell';

/** The JSON form holds them all. */
const MAX_FAILURES = 20;
const MAX_LISTED = 10;
const LABEL_WIDTH = 14;

const capped = (items: readonly string[]) =>
  items.length > MAX_LISTED + 1
    ? [...items.slice(0, MAX_LISTED), `and ${formatCount(items.length - MAX_LISTED)} more`]
    : items;

function row(label: string, values: readonly (string | null | undefined)[]): string[] {
  const lines = values.flatMap((value) => (value ? value.split('\n') : []));
  return lines.map((line, at) => `  ${(at === 0 ? label : '').padEnd(LABEL_WIDTH)}${line}`);
}

function suspectRequestsText({ kind, suspectRequestIds: ids }: Failure): string | null {
  if (ids.length < 2) return ids[0] ? `not proven, but may be ${ids[0]}` : null;
  // Only a panic tends to follow the last line of its own call.
  return kind === 'panic'
    ? `not proven; the likeliest of ${ids.length} is ${ids[0]}`
    : `not proven; one of ${ids.length}`;
}

function blameRows(failure: Failure): string[] {
  const { address, suspectAddresses: suspects, resourceType, requestId } = failure;
  const lead =
    suspects.length > 1
      ? `one of these ${formatCount(suspects.length)}, ${suspectOrder(failure)}:`
      : 'not proven, but may be:';
  const type = resourceType && `${resourceType}${failure.resourceTypeInferred ? ' (inferred from the stack)' : ''}`;
  return [
    ...row('Resource', suspects.length > 0 ? [lead, ...capped(suspects)] : [address]),
    ...row('Type', [address ? null : type]),
    ...row('Request', [requestId ?? suspectRequestsText(failure)]),
  ];
}

function raisedByText({ raisedBy, repository }: Failure): string | null {
  if (!raisedBy) return null;
  const who = `${OWNER_NAMES[raisedBy.owner]}${raisedBy.module ? ` ${raisedBy.module}` : ''}`;
  const home = raisedBy.repository === repository ? null : repositoryUrl(raisedBy.repository);
  return home ? `${who} (${home})` : who;
}

function failureLines(failure: Failure, { runs }: Analysis, shell: Shell): string[] {
  const { frame, collateral, unfinishedChanges } = failure;
  const noteOf = changeNotes(unfinishedChanges);
  const unfinished = unfinishedChanges.map((change) => {
    const { action, address, id } = change;
    const note = noteOf(change);
    return `${action ?? 'change'} ${address}${id ? ` (id ${id})` : ''}${note ? ` (${note})` : ''}`;
  });
  return [
    `${headline(failure, runs[failure.run]?.tool)}${runs.length > 1 ? ` (run ${failure.run + 1})` : ''}`,
    ...row('Message', [openingLine(failure)]),
    ...row('Meaning', [failure.explanation]),
    ...blameRows(failure),
    ...row(
      'Changed',
      failure.changedAttributes.map(({ path, problem }) => (path ? `${path}: ${problem}` : problem)),
    ),
    ...row('Frame', frame ? [[shortFunction(frame), shortPlace(frame)].filter(Boolean).join(' at '), frame.url] : []),
    ...row('Raised by', [raisedByText(failure)]),
    ...row('Report to', [isBug(failure) ? repositoryUrl(failure.repository)?.concat('/issues') : null]),
    ...row(
      'Unfinished',
      unfinished.length > 0 ? ['cut off, so the cloud and the state may disagree:', ...unfinished] : [],
    ),
    ...row(
      'Collateral',
      collateral.length > 0 ? [`${plural(collateral.length, 'resource')} failed only because the plugin died`] : [],
    ),
    ...row('Signature', [failure.signature]),
    ...row(
      'Why',
      failure.evidence.map(({ line, reason }) => `line ${line}: ${reason}`),
    ),
    ...row(
      'Next',
      failure.nextSteps.flatMap((step) => [step.reason, `  ${step[shell]}`]),
    ),
  ];
}

function cutOffText(cutOffRuns: readonly number[], runs: number): string {
  const subject =
    runs === 1 ? '' : ` for ${cutOffRuns.length > 1 ? 'runs' : 'run'} ${capped(cutOffRuns.map(String)).join(', ')}`;
  return `No verdict${subject}: the log stops before the run ends. The file was cut off, or the run was killed or is still going.`;
}

/** What a log says of its runs besides their failures. */
interface RunNotes {
  /** From 1. */
  cutOffRuns: number[];
  retries: RunRetries[];
  isTrimmed: boolean;
  /** The log shows the end of every run. */
  hasEnded: boolean;
}

/** The verdict for a person at a terminal. */
export function summaryText(
  analysis: Analysis,
  { cutOffRuns, retries, isTrimmed, hasEnded }: RunNotes,
  shell: Shell,
): string {
  const { tool, runs, calls } = summarise({ runs: analysis.runs, failures: analysis.failures.slice(0, 1) });
  const { failures } = analysis;
  const callCount = Object.values(calls).reduce((sum, count) => sum + count, 0);
  const hasContent = analysis.runs.some(showsRun);
  const paragraphs = failures
    .slice(0, MAX_FAILURES)
    .map((failure) => failureLines(failure, analysis, shell).join('\n'));
  if (failures.length > MAX_FAILURES)
    paragraphs.push(`${plural(failures.length - MAX_FAILURES, 'more failure')}; --json lists them all.`);
  if (cutOffRuns.length > 0) paragraphs.push(cutOffText(cutOffRuns, runs));
  else if (failures.length === 0) {
    const ending = hasEnded ? ` ${runs > 1 ? 'Every' : 'The'} run reached its end.` : '';
    paragraphs.push(
      hasContent
        ? `No failure found.${ending}`
        : 'No failure found, but nothing here shows a run of Terraform or OpenTofu.',
    );
  }
  const heldUp = retries.map((each) => `${retriesText(each)}${runs > 1 ? ` (run ${each.run})` : ''}.`);
  if (heldUp.length > 0) paragraphs.push(capped(heldUp).join('\n'));
  const totals = [
    tool && `${toolName(tool)} ${tool.version ?? ''}`.trim(),
    plural(runs, 'run'),
    isTrimmed ? 'trimmed for a bundle' : plural(callCount, 'call'),
  ];
  if (hasContent) paragraphs.push(totals.filter(Boolean).join(', '));
  return paragraphs.join('\n\n');
}
