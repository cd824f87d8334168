import { bisect } from '../bisect';
import type { Call } from '../calls/call';
import { parseProvider } from '../calls/providers';
import { getOrInsert } from '../collections';
import type { EntryIndex } from '../log/entry';
import type { Log } from '../log/log';
import type { Exchange } from './exchange';

/** Any other call may have gone on past its last entry. */
export const hasEnded = ({ status }: Call) => status === 'ok' || status === 'error';

/** These run before the provider has credentials. */
const OFFLINE_RPC = /^(?:GetProviderSchema|GetMetadata|Validate)/;

/** Answers which call was the only one open at an entry, in logarithmic time. */
function soleCallFinder(calls: readonly Call[]): (entry: EntryIndex) => number | null {
  const edges = calls
    .flatMap((call) => [
      { at: call.firstEntry, step: 1, index: call.index },
      { at: hasEnded(call) ? call.lastEntry + 1 : Number.MAX_SAFE_INTEGER, step: -1, index: call.index },
    ])
    .sort((a, b) => a.at - b.at);
  let count = 0;
  // While one call is open, the sum of the open calls' indexes is its index.
  let sum = 0;
  const sole = edges.map(({ step, index }) => {
    count += step;
    sum += step * index;
    return count === 1 ? sum : null;
  });
  return (entry) => sole[bisect(edges.length, (at) => edges[at]!.at > entry) - 1] ?? null;
}

/** Sets `call` wherever the log shows it. */
export function assignCalls(log: Log, exchanges: readonly Exchange[], calls: readonly Call[]): void {
  const byRequestId = new Map<string | null, Call>();
  for (const call of calls) byRequestId.set(call.requestId, call);
  const finders = new Map<string, ReturnType<typeof soleCallFinder>>();

  function soleCall({ entry, response, isPairGuessed }: Exchange): number | null {
    const logger = log.logger(entry);
    const find = getOrInsert(finders, logger, () => {
      const provider = parseProvider(logger)?.name ?? null;
      const mayBeOwn = (call: Call) => provider === null || call.provider === null || call.provider === provider;
      return soleCallFinder(calls.filter((call) => mayBeOwn(call) && !OFFLINE_RPC.test(call.rpc)));
    });
    const index = find(entry) ?? (response === null || isPairGuessed ? null : find(response));
    const call = index === null ? undefined : calls[index];
    // Where calls have no logged boundaries, others may have been open unseen.
    return call && !call.approximate && call.firstEntry <= entry ? index : null;
  }

  for (const exchange of exchanges) {
    const isTagged = exchange.requestId !== null;
    exchange.call = isTagged ? (byRequestId.get(exchange.requestId)?.index ?? null) : soleCall(exchange);
    exchange.callBasis = exchange.call === null ? null : isTagged ? 'request-id' : 'only-call';
  }
}
