import { resourceTypeOf } from '../calls/address';
import { APPLY } from '../calls/attempt';
import type { Call } from '../calls/call';
import type { Run } from '../calls/run';
import { readConsole } from '../console/read-console';
import type { Failure } from '../diagnosis/failure';
import { isCrash } from '../diagnosis/finding';
import { type Analysed, callExchanges } from '../http/exchanges';
import { lastReply } from '../http/last-reply';
import { readHttpMessage } from '../http/read';
import type { EntryIndex } from '../log/entry';
import { rangeFilter } from '../search/time-range';
import { longestOf } from '../timing/totals';
import type { SectionId, TrimOptions } from './bundle';

export interface Subject extends Analysed {
  run: Run;
  failure: Failure | undefined;
  options: TrimOptions;
}

interface SectionRule {
  /** In characters of the original log. Past it, the middle of the section is left out. */
  budget: number;
  pick(subject: Subject): EntryIndex[];
}

/** The header's lines come first in a run. */
const HEADER_REACH = 60;
const HEADER_LINE = /version: |using github\.com\/|CLI (?:command )?args|^(?:Terraform|OpenTofu) v\d|^on [a-z]+_\w+$/;
const MAX_SUSPECTS = 30;
const MAX_EARLIER_CALLS = 6;
const MAX_FAILED_CALLS = 5;
const MAX_SLOWEST_CALLS = 3;
const MAX_DIAGNOSTICS = 100;
const MAX_LOGGED_ERRORS = 300;
const MAX_UNOWNED_DUMPS = 20;
const MAX_LAUNCHES = 10;

const hasCrashed = ({ failure }: Subject) => failure !== undefined && isCrash(failure);
const callsOf = ({ analysis, run }: Subject) => analysis.calls(run.index);

function dumpEntries({ log }: Analysed, dumps: (EntryIndex | null)[]): EntryIndex[] {
  return dumps.flatMap((dump) => (dump === null ? [] : (readHttpMessage(log, dump)?.entries ?? [dump])));
}

function callEntries(opened: Analysed, run: number, call: Call): EntryIndex[] {
  const own = call.requestId === null ? [] : opened.log.entriesOf({ ...call, id: call.requestId });
  const untagged = callExchanges(opened, run, call).filter(({ callBasis }) => callBasis !== 'request-id');
  return [
    ...own,
    ...call.otherEntries,
    ...dumpEntries(
      opened,
      untagged.flatMap(({ request, response }) => [request, response]),
    ),
  ];
}

const entriesOfAll = (subject: Subject, calls: Call[]) =>
  calls.flatMap((call) => callEntries(subject, subject.run.index, call));

function pickAdded(subject: Subject): EntryIndex[] {
  const { log, analysis, options } = subject;
  const picked = dumpEntries(
    subject,
    options.entries.filter((entry) => entry < log.entryCount),
  );
  for (const { run, ...range } of options.ranges) {
    const filter = rangeFilter(log, analysis, { id: 0, query: '', run, range });
    if (!filter) continue;
    for (let entry = filter.entries.from; entry < filter.entries.to; entry++)
      if (filter.hasEntry(entry)) picked.push(entry);
  }
  return picked.concat(
    options.calls.flatMap(({ run, call }) => {
      const found = analysis.runs[run] && analysis.calls(run)[call];
      return found ? callEntries(subject, run, found) : [];
    }),
  );
}

function pickCulprit(subject: Subject): EntryIndex[] {
  const { failure, log } = subject;
  if (!failure) return [];
  // Asking for the calls first also settles `failure.call`, which would otherwise build them all a second time.
  const all = callsOf(subject);
  const blamed = failure.call === null ? failure.suspectCalls.slice(0, MAX_SUSPECTS) : [failure.call];
  const calls = blamed.map((index) => all[index]!);
  const reply = lastReply(subject, failure)?.exchange;
  // An old provider's dumps carry no request id, but those within the only blamed call may well be its own.
  const [only] = calls;
  const within =
    only && calls.length === 1 ? log.markers(['http'], { from: only.firstEntry, to: only.lastEntry + 1 }) : [];
  const unowned = within.map(({ entry }) => entry).filter((entry) => log.requestId(entry) === null);
  const dumps = [...unowned.slice(-MAX_UNOWNED_DUMPS), reply?.request ?? null, reply?.response ?? null];
  return [...entriesOfAll(subject, calls), ...dumpEntries(subject, dumps)];
}

function pickOpen(subject: Subject): EntryIndex[] {
  // That a cut-off create was accepted, and its id, show in a reply to its call, which may be known only by its type.
  const answered = subject.failure?.unfinishedChanges.filter(
    ({ action, id, isAccepted }) => action === 'create' && (id || isAccepted),
  );
  const created = new Set(answered?.flatMap(({ address }) => [address, resourceTypeOf(address)]));
  const keepsOpen = !hasCrashed(subject);
  const open = callsOf(subject).filter(
    ({ status, rpc, address, resourceType }) =>
      (keepsOpen && status === 'open') ||
      (rpc === APPLY && created.has(address ?? (status === 'ok' ? '' : resourceType))),
  );
  return entriesOfAll(subject, open);
}

function pickHeader({ log, run, failure }: Subject): EntryIndex[] {
  const top = Array.from({ length: Math.min(HEADER_REACH, run.to - run.from) }, (_, offset) => run.from + offset);
  const deaths = new Set(run.exits.map(({ entry }) => entry));
  // Core kills a plugin that is slow to shut down. Out of its context, that exit would read as a crash.
  const isMisleading = (entry: EntryIndex) => !deaths.has(entry) && log.text(entry).includes('signal: killed');
  const launches = log
    .markers(['plugin-started', 'plugin-exited'], run)
    .map(({ entry }) => entry)
    .filter((entry) => !isMisleading(entry));
  const binary = `terraform-provider-${failure?.provider ?? ''}`;
  const own = launches.filter((entry) => log.text(entry).includes(binary));
  // In a paste, a logger's name may be all that gives the version. A lone entry of a call would look like an open call.
  const namesPlugin = (entry: EntryIndex) => log.logger(entry).includes(binary) && log.requestId(entry) === null;
  const named = own.length > 0 ? [] : top.filter(namesPlugin).slice(0, 1);
  return [
    ...top.filter((entry) => HEADER_LINE.test(log.text(entry).slice(0, 200))),
    ...log.markers(['walk'], run).map(({ entry }) => entry),
    ...own.slice(-MAX_LAUNCHES),
    ...named,
  ];
}

function pickDiagnostics(subject: Subject): EntryIndex[] {
  const { log, run } = subject;
  const { diagnostics, crashes, interrupts } = readConsole(log, run);
  const printed = diagnostics.filter(({ severity }) => severity === 'error').slice(0, MAX_DIAGNOSTICS);
  const failed = hasCrashed(subject) ? [] : callsOf(subject).filter(({ status }) => status === 'error');
  return [
    ...printed.flatMap(({ entries }) => entries),
    ...crashes.map(({ entry }) => entry),
    ...interrupts,
    ...log
      .markers(['error'], run)
      .slice(0, MAX_LOGGED_ERRORS)
      .map(({ entry }) => entry),
    ...entriesOfAll(subject, failed.slice(0, MAX_FAILED_CALLS)),
  ];
}

function pickEarlier(subject: Subject): EntryIndex[] {
  const { failure } = subject;
  if (!failure?.address) return [];
  const earlier = callsOf(subject).filter(
    ({ address, index }) => address === failure.address && index < (failure.call ?? Infinity),
  );
  return entriesOfAll(subject, earlier.slice(-MAX_EARLIER_CALLS));
}

function pickSlowest(subject: Subject): EntryIndex[] {
  if (hasCrashed(subject) || subject.run.axis !== 'time') return [];
  const calls = callsOf(subject);
  // A provider's start-up often takes longest, and should not crowd out the resources.
  const forResources = calls.filter(({ resourceType }) => resourceType !== null);
  const slowest = [calls, forResources].flatMap((some) => longestOf(some, MAX_SLOWEST_CALLS));
  return entriesOfAll(subject, slowest);
}

/** The budgets keep a zip well under 250 kB: redacted log text packs to a twentieth or less. */
export const SECTION_RULES: Record<SectionId, SectionRule> = {
  added: { budget: 2_000_000, pick: pickAdded },
  trace: { budget: Infinity, pick: ({ analysis, failure }) => (failure && analysis.traceback(failure)?.entries) ?? [] },
  culprit: { budget: 600_000, pick: pickCulprit },
  open: { budget: 600_000, pick: pickOpen },
  header: { budget: 100_000, pick: pickHeader },
  diagnostics: { budget: 300_000, pick: pickDiagnostics },
  earlier: { budget: 200_000, pick: pickEarlier },
  evidence: {
    budget: Infinity,
    pick: ({ analysis, failure }) =>
      failure ? [...analysis.supportingEntries(failure), ...failure.evidence.map(({ entry }) => entry)] : [],
  },
  slowest: { budget: 150_000, pick: pickSlowest },
};
