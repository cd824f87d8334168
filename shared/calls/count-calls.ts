import { addCount } from '../collections';
import { coreRpcName } from '../go/rpc-names';
import type { Request } from '../log/request';
import type { Run } from './run';
import type { RunFacts } from './run-facts';

/** A new plugin is asked for its schemas at once, which is within this many entries however busy the others are. */
const SCHEMA_REACH = 5000;

/** What one source in the log saw: RPCs, under whatever name it has for them, and how many of each. */
type Witness = Iterable<readonly [rpc: string | null | undefined, count: number]>;

/** At TRACE core logs nearly every call. Otherwise each witness may miss some, so the one that saw most of an RPC counts. */
export function countCalls(facts: RunFacts): Run['callCounts'] {
  const sent = facts.log.countMarkers('core-call', facts.range);
  const isWhole = sent.size > 0 && facts.header !== null;
  const requests = isWhole ? firstRequests(facts) : facts.requests();
  const attempts = sent.size === 0 ? facts.attempts() : [];
  const witnesses: Witness[] = [
    sent,
    requests.map(({ rpc }) => [rpc, 1]),
    attempts.map(({ rpcs }) => [rpcs.at(-1), 1]),
  ];
  const most = new Map<string, number>();
  for (const [rpc, count] of witnesses.flatMap((witness) => [...byCoreName(witness)])) {
    most.set(rpc, Math.max(count, most.get(rpc) ?? 0));
  }
  return Object.fromEntries(most);
}

function byCoreName(witness: Witness): Map<string, number> {
  const counts = new Map<string, number>();
  for (const [rpc, count] of witness) if (rpc) addCount(counts, coreRpcName(rpc), count);
  return counts;
}

/** Those that ask a new plugin for its schemas. Core's lines are no witness of these, since a cache often answers. */
function firstRequests({ log, range }: RunFacts): Request[] {
  const starts = log.markers(['plugin-started'], range).map(({ entry }) => entry);
  const found = starts.flatMap((from, at) =>
    log.requests({ from, to: Math.min(from + SCHEMA_REACH, starts[at + 1] ?? range.to) }),
  );
  // One that is still open when the next plugin starts may be found twice.
  return [...new Map(found.map((request) => [request.id, request])).values()];
}
