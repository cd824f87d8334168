import type { Exchange } from '../http/exchange';
import { type Analysed, areAllTagged, runExchanges, untaggedExchanges } from '../http/exchanges';
import { hasEnded } from '../http/owners';
import type { EntryIndex, EntryRange } from '../log/entry';
import type { Term } from './terms';

/** The entries of one run that belong to the calls or HTTP exchanges that a term picks. */
export interface Owners {
  requestIds: Set<string>;
  /** Those that no request id picks, sorted. */
  entries: Uint32Array;
  span: EntryRange;
}

export function ownersOf(term: Term & { kind: 'call' | 'http' }, opened: Analysed, run: number): Owners {
  const { log, analysis } = opened;
  const requestIds = new Set<string>();
  const entries: EntryIndex[] = [];
  const span = { from: Number.POSITIVE_INFINITY, to: 0 };
  const cover = (entry: EntryIndex) => {
    span.from = Math.min(span.from, entry);
    span.to = Math.max(span.to, entry + 1);
  };
  const addExchange = ({ entry, response, otherEntries }: Exchange) => {
    for (const each of [entry, response ?? entry, ...otherEntries]) entries.push(each);
  };
  if (term.kind === 'call') {
    const picked = new Set<number | null>();
    let isOver = true;
    for (const call of analysis.calls(run)) {
      if (!term.test(call, analysis.runs[run]!)) continue;
      picked.add(call.index);
      isOver &&= hasEnded(call);
      if (call.requestId) requestIds.add(call.requestId);
      for (const entry of call.otherEntries) entries.push(entry);
      cover(call.firstEntry);
      cover(call.lastEntry);
    }
    // Dumps with no request id are paired for the whole run at once, so that is left undone where none can matter.
    const reach = { from: span.from, to: isOver ? span.to : analysis.runs[run]!.to };
    const untagged = picked.size === 0 || areAllTagged(log, reach) ? [] : untaggedExchanges(opened, run);
    for (const exchange of untagged) if (picked.has(exchange.call)) addExchange(exchange);
  } else {
    for (const exchange of runExchanges(opened, run)) {
      if (exchange.status !== null && term.test(exchange.status)) addExchange(exchange);
    }
  }
  entries.forEach(cover);
  return { requestIds, entries: new Uint32Array(entries).sort(), span };
}
