import { bisect } from '../bisect';
import { APPLY, type Attempt } from '../calls/attempt';
import { familyOf } from '../calls/providers';
import { readAttempts } from '../calls/read-attempts';
import type { Report } from '../calls/reports';
import { hasBoundaries, isUnfinished } from '../calls/requests';
import type { RunFacts } from '../calls/run-facts';
import type { EntryIndex, EntryRange } from '../log/entry';
import type { Request } from '../log/request';
import { type Crash, familyOfCrash } from './crash';

/** What was going on in one provider when it crashed. */
export interface Scene {
  facts: RunFacts;
  crash: Crash;
  /** The provider's, back to the first that can matter. */
  requests: Request[];
  /** Those that had not answered. Without boundaries in the log, that may be any. */
  liveRequests: Request[];
  isBounded: boolean;
  attempts: Attempt[];
  losses: Report[];
  /** A line that shows that core had reported every failure. */
  closingEntry: EntryIndex | null;
  /** A line of the console above its first error, which shows that no error was cut away. */
  entryAbove: EntryIndex | null;
  /** There is a closing line, or core has printed its errors, which it does last. */
  isOver: boolean;
}

/** Core's errors may be logged this many milliseconds before the trace is relayed. */
const RELAY_LAG = 1000;
/** In a large run, this many entries are searched first for the start of the lost calls. */
const FIRST_REACH = 5000;

function within<Item extends { entry: EntryIndex }>(items: readonly Item[], { from, to }: EntryRange): Item[] {
  const before = (limit: EntryIndex) => bisect(items.length, (at) => items[at]!.entry >= limit);
  return items.slice(before(from), before(to));
}

/**
 * Logs with no header, and console output, may hold many runs with nothing to part them. There each crash of a
 * provider gets the entries since its last one.
 */
export function scopesOf(crashes: readonly Crash[], { header, range, log }: RunFacts): Map<Crash, EntryRange> {
  const scopes = new Map<Crash, EntryRange>();
  const latest = new Map<string | null, Crash>();
  for (const crash of crashes) {
    const before = latest.get(familyOfCrash(crash));
    const shared = before ? scopes.get(before)! : { ...range };
    const lagged = log.time(crash.entry) - RELAY_LAG;
    let border = before ? before.lastEntry + 1 : range.from;
    if (before?.isLogged || before?.exit) {
      const from = border;
      border += bisect(crash.entry - from, (at) => log.time(from + at) >= lagged);
    }
    const isApart = before && !header && !(log.time(before.lastEntry) > lagged - RELAY_LAG);
    if (isApart) shared.to = border;
    scopes.set(crash, isApart ? { from: border, to: range.to } : shared);
    latest.set(familyOfCrash(crash), crash);
  }
  return scopes;
}

/** `families` are those of all the providers that the run is known to have. */
export function readScene(facts: RunFacts, crash: Crash, scope: EntryRange, families: ReadonlySet<string>): Scene {
  const own = familyOfCrash(crash);
  const isOwn = (nameOrType: string | null | undefined) => {
    const family = nameOrType ? familyOf(nameOrType) : own;
    return own === null || family === own || !families.has(family!);
  };
  const { log, range } = facts;
  const reports = within(facts.reports, scope);
  const losses = reports.filter((each) => each.isLoss && isOwn(each.resourceType ?? each.provider?.name));
  const after = { from: losses.findLast(({ source }) => source !== 'console')?.entry ?? crash.entry, to: scope.to };
  const closingEntry = log.markers(['operation-ended'], after)[0]?.entry ?? null;
  const near = closingEntry === null ? null : lastStretch(facts, scope, losses);
  const isWholeRun = !near && scope.from === range.from && scope.to === range.to;
  const attempts = near?.attempts ?? (isWholeRun ? facts.attempts() : attemptsIn(facts, scope));
  const requests = (isWholeRun ? facts.requests() : log.requests(near?.range ?? scope)).filter(
    (request) => !crash.provider || (facts.providerOf(request) ?? crash.provider.name) === crash.provider.name,
  );
  const isBounded = requests.some(hasBoundaries);
  const isOver = closingEntry !== null || losses.some(({ source }) => source === 'console');
  const firstSign = Math.min(crash.entry, losses[0]?.entry ?? crash.entry);
  return {
    facts,
    crash,
    requests,
    liveRequests: isBounded ? requests.filter(isUnfinished) : requests,
    isBounded,
    attempts: attempts
      .filter(({ type }) => isOwn(type))
      .map((attempt) => (isOver ? attempt : inDoubt(attempt, firstSign))),
    losses,
    closingEntry,
    entryAbove: entryAbove(facts, losses),
    isOver,
  };
}

function entryAbove({ output: { preambles, progress, diagnostics } }: RunFacts, losses: readonly Report[]) {
  const first = losses.find(({ source }) => source === 'console');
  // The start of a step comes last: in a trimmed log, without its end, it would read as left open.
  const ended = progress.find(({ stage }) => stage === 'done');
  const signs = [preambles[0], ended?.entry, progress[0]?.entry, diagnostics[0]?.entries[0]];
  return (first && signs.find((entry) => entry! < first.entry)) ?? null;
}

/** Core saves the state after a failed apply before it reports the failure, and a log may be cut between the two. */
function inDoubt(attempt: Attempt, firstSign: EntryIndex): Attempt {
  const { state, origin, rpcs, endEntry } = attempt;
  const mayHaveFailed = state === 'done' && origin === 'marker' && rpcs.includes(APPLY) && endEntry! > firstSign;
  return mayHaveFailed ? { ...attempt, state: 'open' } : attempt;
}

function attemptsIn({ log, output, reports }: RunFacts, range: EntryRange): Attempt[] {
  return readAttempts(log, range, within(output.progress, range), within(reports, range));
}

/** Once core has reported every lost call, only what happened since the first of them began matters. */
function lastStretch(facts: RunFacts, scope: EntryRange, losses: readonly Report[]) {
  if (losses.some(({ provider }) => provider !== null)) return null;
  for (let reach = FIRST_REACH; (losses[0]?.entry ?? 0) - 4 * reach > scope.from; reach *= 4) {
    const range = { from: losses[0]!.entry - reach, to: scope.to };
    const attempts = attemptsIn(facts, range);
    const lost = attempts.filter(({ state }) => state === 'lost');
    // The ids of unfinished changes come from the join, which needs the whole run.
    if (lost.length === 0 || lost.some(({ rpcs }) => rpcs.includes(APPLY))) return null;
    if (lost.every(({ origin }) => origin === 'marker')) return { range, attempts };
  }
  return null;
}
