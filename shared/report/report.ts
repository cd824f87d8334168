import type { Failure } from '../diagnosis/failure';
import { OWNER_NAMES, shortFunction, shortPlace } from '../go/frame-label';
import { formatDuration, plural } from '../text/format';
import { changeNotes, headline, openingLine, suspectOrder, toolName } from '../text/headline';
import { retriesText } from '../timing/retries';
import type { Facts } from './facts';
import { code, fenced, plain, shortened } from './markdown';

/** Together with the lists, these stay below GitHub's 65,536 characters, with room for the user's own words. */
const LIMITS = { message: 4000, trace: 20_000, request: 3000, response: 10_000, listed: 12 };

const REPLY_OWNERS = {
  culprit: 'The failing call made this request last.',
  suspect: 'A suspect call made this request. The log does not prove that it led to the failure.',
  unknown: 'This was the last reply before the failure. The log does not show which call received it.',
};

const paragraphs = (...parts: (string | false | null | undefined)[]) => parts.filter(Boolean).join('\n\n');
const section = (heading: string, body: string | false | null | undefined) => body && `## ${heading}\n\n${body}`;
const item = (label: string, values: (string | null | undefined)[]) =>
  values.some(Boolean) && `- ${label}: ${listed(values.filter((value): value is string => !!value))}`;
const items = (...lines: (string | false)[]) => lines.filter(Boolean).join('\n');

function listed(values: string[]): string {
  const more = values.length - LIMITS.listed;
  return values.slice(0, LIMITS.listed).map(code).join(', ') + (more > 0 ? ` and ${more} more` : '');
}

function opening({ failure, run, whole }: Facts): string {
  if (failure) return plain(headline(failure, run.tool));
  if (whole.isForeign) return 'A log that shows no run of Terraform or OpenTofu';
  const outcome = whole.ending === 'cut-off' ? 'whose log stops before the run ends' : 'with no failure in its log';
  return plain(`${toolName(run.tool)} ${run.command ?? 'run'} ${outcome}`);
}

/** Names the resource's type, which is what maintainers search for. */
export function issueTitle(facts: Facts): string {
  const { failure } = facts;
  const type = failure?.resourceType ? ` for ${plain(failure.resourceType)}` : '';
  const message = failure?.message ? `: ${failure.message.split('\n', 1)[0]!.replace(/[@`]/g, ' ')}` : '';
  return shortened(opening(facts) + type + message, 200);
}

export function versionLines({ tool, providers, libraries, platform }: Facts): string[] {
  return [
    tool,
    platform && `on ${platform}`,
    ...providers.map((provider) => `+ provider ${provider}`),
    ...libraries,
  ].filter((line): line is string => !!line);
}

function versions({ tool, providers, libraries, platform }: Facts): string {
  const known = (label: string, values: (string | null)[]) => item(label, values) || `- ${label}: not in the log`;
  return items(
    known('CLI', [tool]),
    item('Provider', providers),
    item('Plugin libraries', libraries),
    known('OS and architecture', [platform]),
  );
}

function suspects(failure: Failure): string | false {
  const addresses = failure.suspectAddresses;
  const more = addresses.length - LIMITS.listed;
  const lines = [...addresses.slice(0, LIMITS.listed).map(code), ...(more > 0 ? [`and ${more} more`] : [])];
  return (
    lines.length > 0 &&
    [`- Resource: the log does not single one out. Suspects, ${suspectOrder(failure)}:`, ...lines].join('\n  - ')
  );
}

function affected(failure: Failure, command: string | null): string {
  return items(
    item(failure.resourceTypeInferred ? 'Resource type, going by the stack' : 'Resource type', [failure.resourceType]),
    item('Resource', [failure.address]),
    suspects(failure),
    item('Operation', [failure.rpc]),
    item('Command', [command]),
    item('Request id', [failure.requestId]),
  );
}

function frameLine({ frame, raisedBy }: Failure): string | null {
  if (!frame) return null;
  const place = code(shortPlace(frame));
  const isSafeLink = /^https:\/\/github\.com\/[\w./%@+~-]+#L\d+$/.test(frame.url ?? '');
  const lead = raisedBy?.module
    ? `It was raised in ${OWNER_NAMES[raisedBy.owner]} code, ${code(raisedBy.module)}, which was called`
    : 'It happened';
  return `${lead}${frame.function && ` in ${code(shortFunction(frame))}`} at ${isSafeLink ? `[${place}](${frame.url})` : place}.`;
}

function withoutFailure({ whole: { ending, openCallCount, duration, retries, isForeign }, openCalls }: Facts): string {
  const span = duration > 0 ? ` Its entries span ${formatDuration(duration)}.` : '';
  if (isForeign) return 'The log holds no version, provider, call or failure.';
  if (ending === null) return `The run failed, but what shows it was left out of the bundle.${span}`;
  if (ending === 'complete')
    return paragraphs(
      `The run reached its end, and the log shows no failure.${span}`,
      retries && `${retriesText(retries)}.`,
    );
  if (ending === 'unknown') return `The log shows no failure, but neither does it show how the run ended.${span}`;
  const lines = openCalls.slice(0, LIMITS.listed).map(({ rpc, address, resourceType, provider }) => {
    const subject = address ?? resourceType ?? provider;
    return `- ${code(rpc)}${subject ? ` for ${code(subject)}` : ''}`;
  });
  const more = openCallCount - lines.length;
  return paragraphs(
    `The log stops before the run ends: the file was cut off, or the run was killed or was still going.${span}`,
    openCallCount > 0 && `${plural(openCallCount, 'call')} had not ended at its last line.`,
    lines.length > 0 && items(...lines, more > 0 && `- and ${more} more`),
  );
}

function unfinished({ failure, whole: { unfinishedCount } }: Facts): string | false {
  const changes = failure?.unfinishedChanges ?? [];
  const noteOf = changeNotes(changes);
  const lines = changes.slice(0, LIMITS.listed).map((change) => {
    const { action, address, id } = change;
    const note = noteOf(change);
    return `- ${action ?? 'change'} ${code(address)}${id ? `, id ${code(id)}` : ''}${note ? ` (${note})` : ''}`;
  });
  const more = unfinishedCount - lines.length;
  return (
    unfinishedCount > 0 &&
    paragraphs(
      `${plural(unfinishedCount, 'change was', 'changes were')} cut off, so the cloud and the state may disagree.`,
      lines.length > 0 && items(...lines, more > 0 && `- and ${more} more`),
    )
  );
}

/** What to quote of the trace where there is room for `limit` characters. */
export const traceFor = ({ trace, rankedTrace }: Facts, limit: number): string | null =>
  trace && trace.length > limit ? rankedTrace : trace;

/** `limit` is for the message. */
export function whatHappened(facts: Facts, limit = LIMITS.message): string {
  const { failure } = facts;
  if (!failure) return withoutFailure(facts);
  const message = openingLine(failure);
  const changes = failure.changedAttributes.map(({ path, problem }) => (path ? `${path}: ${problem}` : problem));
  return paragraphs(
    `${opening(facts)}${failure.address ? ` for ${code(failure.address)}` : ''}.`,
    message && fenced(message, limit),
    changes.length > 0 && fenced(changes.join('\n'), limit),
    failure.kind === 'inconsistent' &&
      changes.length === 0 &&
      'The log does not say which attribute changed. <!-- The error on the console does: paste it here, without secrets. -->',
    failure.kind === 'signal' && failure.explanation && plain(failure.explanation),
    failure.kind === 'died' && 'The log holds no stack trace.',
    frameLine(failure),
    failure.address !== null &&
      failure.collateral.length > 0 &&
      `${plural(failure.collateral.length, 'other resource')} failed only because the plugin died.`,
  );
}

export function reportMarkdown(facts: Facts): string {
  const { failure, run, exchange } = facts;
  const trace = traceFor(facts, LIMITS.trace);
  const type = failure?.resourceType ? ` for ${code(failure.resourceType)}` : '';
  return `${paragraphs(
    `# ${opening(facts)}${type}`,
    section('Versions', versions(facts)),
    section('Affected resource and operation', failure && affected(failure, run.command)),
    section('What happened', whatHappened(facts)),
    section('Unfinished changes', unfinished(facts)),
    section('Stack trace', trace && fenced(trace, LIMITS.trace)),
    section(
      exchange?.owner === 'culprit' ? 'Last API exchange' : 'Last API reply',
      exchange &&
        paragraphs(
          REPLY_OWNERS[exchange.owner],
          exchange.request && fenced(exchange.request, LIMITS.request),
          exchange.response ? fenced(exchange.response, LIMITS.response) : 'The log has no response to it.',
        ),
    ),
    section('Expected behavior', '<!-- What should have happened? -->'),
    section('Configuration', '<!-- The smallest configuration that shows the problem, without secrets. -->'),
    section('Steps to reproduce', '<!-- Which commands did you run, and does it happen every time? -->'),
    section(
      'Debug log',
      '<!-- Attach the zip here. -->\n\nFaultline trimmed the log and replaced its values with aliases such as `REDACTED_1`. Equal values have equal aliases. Keys, nesting, nulls, booleans and empty values are as logged, but a hidden number is written as a string, such as `"REDACTED_NUMBER_1"`.',
    ),
  )}\n`;
}
