import type { Call } from '../calls/call';
import type { Run } from '../calls/run';
import { getOrInsert, groupBy } from '../collections';
import type { Analysis } from '../diagnosis/analysis';
import type { EntryRange } from '../log/entry';
import type { Log } from '../log/log';
import type { Request } from '../log/request';
import type { Exchange } from './exchange';
import { assignCalls, hasEnded } from './owners';
import { Pairing, pairExchanges } from './pair';

/** An open log, or the engine's context. */
export interface Analysed {
  readonly log: Log;
  readonly analysis: Analysis;
}

const byRun = new WeakMap<Run, Exchange[]>();
const untaggedByRun = new WeakMap<Run, Exchange[]>();
const byRunAndCall = new WeakMap<Run, Map<number | null, Exchange[]>>();

const dumpsIn = (log: Log, range: EntryRange) => log.markers(['http'], range).map(({ entry }) => entry);
export const areAllTagged = (log: Log, range: EntryRange) =>
  dumpsIn(log, range).every((entry) => log.requestId(entry) !== null);

/** A dump may be incomplete only this near the end of a growing log. */
const UNSETTLED_ENTRIES = 5000;
const settledByLog = new WeakMap<Log, EntryRange & { pairing: Pairing }>();

/** The last run may grow many times a second, so only its new dumps are read. */
function pairLastRun(log: Log, { from, to }: Run): Exchange[] {
  const known = settledByLog.get(log);
  const settled = known?.from === from && known.to <= to ? known : { from, to: from, pairing: new Pairing(log) };
  const dumps = dumpsIn(log, { from: settled.to, to });
  // The last dump before the mark may reach past it.
  const count = Math.max(
    0,
    dumps.findLastIndex((entry) => entry < to - UNSETTLED_ENTRIES),
  );
  settledByLog.set(log, {
    from,
    to: count > 0 ? dumps[count]! : settled.to,
    pairing: settled.pairing.add(dumps.slice(0, count)),
  });
  return settled.pairing.fork().add(dumps.slice(count)).exchanges;
}

/** In file order. Built once for each state of a run. */
export function runExchanges({ log, analysis }: Analysed, runIndex: number): readonly Exchange[] {
  const run = analysis.runs[runIndex];
  if (!run) return [];
  return getOrInsert(byRun, run, () => {
    const exchanges = run.to === log.entryCount ? pairLastRun(log, run) : pairExchanges(log, dumpsIn(log, run));
    if (exchanges.length > 0) assignCalls(log, exchanges, analysis.calls(runIndex));
    return exchanges;
  });
}

/** The exchanges that carry a request id. They have no `call`, so this needs no analysis. */
export function requestExchanges(
  log: Log,
  { id, firstEntry, lastEntry }: Pick<Request, 'id' | 'firstEntry' | 'lastEntry'>,
): Exchange[] {
  const dumps = dumpsIn(log, { from: firstEntry, to: lastEntry + 1 });
  return pairExchanges(
    log,
    dumps.filter((entry) => log.requestId(entry) === id),
  );
}

const exchangesByCall = (opened: Analysed, run: Run) =>
  getOrInsert(byRunAndCall, run, () => groupBy(runExchanges(opened, run.index), ({ call }) => call));

/** Reads only the call's own entries, unless dumps with no request id stand among them. */
export function callExchanges(opened: Analysed, runIndex: number, call: Call): readonly Exchange[] {
  const { log, analysis } = opened;
  const run = analysis.runs[runIndex];
  if (!run) return [];
  const { requestId: id, firstEntry, lastEntry } = call;
  const reach = { from: firstEntry, to: hasEnded(call) ? lastEntry + 1 : run.to };
  if (byRun.has(run) || !areAllTagged(log, reach)) return exchangesByCall(opened, run).get(call.index) ?? [];
  const own = id === null ? [] : requestExchanges(log, { id, firstEntry, lastEntry });
  return own.map((exchange) => ({ ...exchange, call: call.index, callBasis: 'request-id' }));
}

/** The exchanges that have a call but no request id. No dump that carries an id is read. */
export function untaggedExchanges({ log, analysis }: Analysed, runIndex: number): Exchange[] {
  const run = analysis.runs[runIndex];
  if (!run) return [];
  return getOrInsert(untaggedByRun, run, () => {
    const untagged = dumpsIn(log, run).filter((entry) => log.requestId(entry) === null);
    const paired = pairExchanges(log, untagged);
    if (paired.length > 0) assignCalls(log, paired, analysis.calls(runIndex));
    return paired.filter(({ callBasis }) => callBasis === 'only-call');
  });
}
