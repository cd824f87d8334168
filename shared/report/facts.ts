import type { RunEnding } from '../api/problems';
import type { Call } from '../calls/call';
import { wholeMessage } from '../calls/reports';
import type { Run } from '../calls/run';
import type { Failure } from '../diagnosis/failure';
import { buildFacts } from '../go/build-facts';
import { groupGoroutines, groupText } from '../go/goroutine-groups';
import { readStack } from '../go/read-stack';
import type { Traceback } from '../go/traceback';
import type { Exchange } from '../http/exchange';
import { type Analysed, callExchanges } from '../http/exchanges';
import { type LastReply, lastReply } from '../http/last-reply';
import { readHttpMessage } from '../http/read';
import type { EntryIndex } from '../log/entry';
import type { Log } from '../log/log';
import { toolName } from '../text/headline';
import type { RetryTotals } from '../timing/api-timing';

type ReplyOwner = LastReply['owner'];

/** What the trimmed log cannot tell. None of it is text from the log. */
export interface WholeLogFacts {
  /** Whose the last API reply was. */
  replyOwner: ReplyOwner | null;
  /** Null for a run that failed. */
  ending: RunEnding | null;
  openCallCount: number;
  /** In milliseconds, or 0 with no clock. */
  duration: number;
  /** Only of a run that reached its end. */
  retries: RetryTotals | null;
  unfinishedCount: number;
  /** Nothing in the log is known to be Terraform's or OpenTofu's. */
  isForeign: boolean;
}

/** What a report says, as plain text from the redacted log. */
export interface Facts {
  run: Run;
  failure: Failure | undefined;
  /** Such as `Terraform v1.5.7`. */
  tool: string | null;
  providers: string[];
  /** The plugin SDK or framework, and plugin-go. */
  libraries: string[];
  /** Such as `linux_amd64`. */
  platform: string | null;
  trace: string | null;
  /** The trace for where not all of it fits. */
  rankedTrace: string | null;
  whole: WholeLogFacts;
  /** The oldest first. */
  openCalls: Call[];
  exchange: { request: string | null; response: string | null; owner: ReplyOwner } | null;
}

const PLUGIN_LIBRARY = /(terraform-plugin-(?:sdk|framework|go|mux))(?:\/v\d)?@(v[\w.-]+)/g;
const PLATFORM = /\b(?:linux|darwin|windows|freebsd|openbsd|solaris)_(?:amd64|arm64|arm|386)\b(?!\.)/;

/** As Go printed it, with a blank line above each goroutine. */
function traceText(log: Log, { entries }: Traceback): string {
  const lines = entries.map((entry) => wholeMessage(log.entry(entry)));
  return lines
    .join('\n')
    .replace(/\n+(?=goroutine \d)/g, '\n\n')
    .trimEnd();
}

/** Go prints a dump's goroutines in no useful order. Here each stack comes once, and the telling ones first. */
function rankedTraceText(trace: string, traceback: Traceback): string {
  const reading = readStack(traceback);
  if (!reading.isDump) return trace;
  const opening = trace.slice(0, Math.max(0, trace.search(/^.*goroutine \d+ /m))).trimEnd();
  const stacks = groupGoroutines(traceback, reading).map(groupText);
  return [opening, '[goroutines reordered: any that are stuck come first]', ...stacks].join('\n\n').trimStart();
}

function describeMessage(log: Log, entry: EntryIndex | null): string | null {
  const message = entry === null ? null : readHttpMessage(log, entry);
  if (!message) return null;
  const { direction, method, url, status, operation, body } = message;
  const head = direction === 'request' ? [method, url] : ['HTTP', status];
  return `${[...head, operation && `(${operation})`].filter(Boolean).join(' ')}\n\n${body}`.trimEnd();
}

/** With other calls trimmed away an untagged reply may look like the culprit's, so `owner` comes from the whole log. */
function lastExchange(opened: Analysed, failure: Failure, owner: ReplyOwner | null): Facts['exchange'] {
  const describe = ({ request, response }: Exchange, whose: ReplyOwner) => ({
    request: describeMessage(opened.log, request),
    response: describeMessage(opened.log, response),
    owner: whose,
  });
  const call = opened.analysis.calls(failure.run)[failure.call ?? -1];
  const own = call && callExchanges(opened, failure.run, call).at(-1);
  if (own?.callBasis === 'request-id') return describe(own, 'culprit');
  const reply = lastReply(opened, failure);
  return reply && owner && describe(reply.exchange, owner);
}

export function gatherFacts(
  opened: Analysed,
  failure: Failure | undefined,
  traceback: Traceback | null,
  whole: WholeLogFacts,
): Facts {
  const { log, analysis } = opened;
  const run = analysis.runs[failure?.run ?? analysis.runs.length - 1]!;

  const trace = traceback && traceText(log, traceback);
  const call = analysis.calls(run.index)[failure?.call ?? -1];
  const callLines = call?.requestId
    ? log.entriesOf({ ...call, id: call.requestId }).map((entry) => log.text(entry))
    : [];
  const libraries = [...[trace, ...callLines].join('\n').matchAll(PLUGIN_LIBRARY)].map(
    ([, name, version]) => `${name} ${version}`,
  );

  const launches = log.markers(['plugin-started', 'plugin-exited'], run).map(({ entry }) => log.text(entry));
  const built = traceback && buildFacts(traceback);
  const providers = failure?.provider ? [{ name: failure.provider, version: failure.providerVersion }] : run.providers;
  return {
    run,
    failure,
    tool: run.tool?.version ? `${toolName(run.tool)} v${run.tool.version}` : null,
    providers: providers.slice(0, 20).map(({ name, version }) => `${name}${version ? ` v${version}` : ''}`),
    libraries: [...new Set(libraries)].slice(0, 6),
    platform: PLATFORM.exec(launches.join('\n'))?.[0] ?? ([built?.os, built?.arch].filter(Boolean).join('_') || null),
    trace,
    rankedTrace: traceback && trace && rankedTraceText(trace, traceback),
    whole,
    openCalls: whole.openCallCount > 0 ? analysis.calls(run.index).filter(({ status }) => status === 'open') : [],
    exchange: failure && failure.kind !== 'interrupted' ? lastExchange(opened, failure, whole.replyOwner) : null,
  };
}
