import { getOrInsert } from '../collections';
import type { EntryIndex } from '../log/entry';
import type { Request } from '../log/request';
import { type Attempt, type AttemptState, isUnended } from './attempt';
import type { Axis } from './axis';
import type { Call, CallStatus } from './call';
import { providerOfType } from './providers';
import { hasBoundaries, isUnfinished, isUnwound, rpcOf } from './requests';
import type { RunFacts } from './run-facts';

/** Stands for the RPC where the log says only that some call failed. */
export const UNKNOWN_RPC = 'Unknown';

const STATUS: Record<AttemptState, CallStatus> = {
  done: 'ok',
  unseen: 'ok',
  error: 'error',
  lost: 'cut-off',
  open: 'open',
};
const NO_ENTRIES: readonly EntryIndex[] = [];

/** A run's calls as the log shows them, in no order and before any blame is laid. */
export function buildCalls(facts: RunFacts, axis: Axis): Call[] {
  const { log, range, requests } = facts;
  const { proven } = facts.join();
  const refused = new Set(log.markers(['error'], range).map(({ entry }) => log.requestId(entry)));
  const served = requests().map((request, position) => {
    const call = fromRequest(request, proven[position], facts, axis);
    if (refused.has(request.id) && call.status === 'ok') call.status = 'error';
    return call;
  });
  return served.concat(unrequestedCalls(facts, axis));
}

function fromRequest(request: Request, attempt: Attempt | undefined, facts: RunFacts, axis: Axis): Call {
  const isTimed = axis.axis === 'time' && !Number.isNaN(request.start);
  const isBounded = hasBoundaries(request);
  const ownStart = isTimed ? request.start : axis.at(request.firstEntry);
  const start = attempt && !isBounded ? Math.min(ownStart, axis.at(attempt.entries[0]!)) : ownStart;
  const isOpen = isUnfinished(request) && !isUnwound(request);
  const end = isOpen ? axis.end : isTimed ? request.end : axis.at(request.lastEntry);
  const status = attempt && !isBounded ? STATUS[attempt.state] : 'ok';
  return {
    index: 0,
    requestId: request.id,
    rpc: rpcOf(request) ?? UNKNOWN_RPC,
    provider: facts.providerOf(request),
    resourceType: request.resourceType,
    address: attempt?.address ?? null,
    action: attempt?.action ?? null,
    start,
    end: Math.max(start, end || start),
    approximate: !isBounded,
    status: isUnwound(request) ? 'panicked' : isOpen ? 'open' : status,
    firstEntry: request.firstEntry,
    lastEntry: request.lastEntry,
    otherEntries: attempt?.entries ?? NO_ENTRIES,
  };
}

/** Core's steps that no logged request can stand for: the provider logs none, or the call never reached it. */
function unrequestedCalls(facts: RunFacts, axis: Axis): Call[] {
  const byType = new Map<string | null, { isTraced: boolean; rpcs: Set<string | null> }>();
  for (const request of facts.requests()) {
    const logged = getOrInsert(byType, request.resourceType, () => ({
      isTraced: false,
      rpcs: new Set<string | null>(),
    }));
    logged.isTraced ||= hasBoundaries(request);
    logged.rpcs.add(rpcOf(request));
  }
  const unrequested = facts.join().unserved.filter(({ origin, rpcs, type, state }) => {
    const logged = byType.get(type);
    if (origin === 'marker') return !logged?.isTraced || state === 'lost';
    if (rpcs.length === 0) return state === 'lost' && !logged;
    return !logged?.rpcs.has(rpcs.at(-1)!);
  });
  return unrequested.map((attempt) => {
    // Where every request is logged and none came, the step got no further than its first call.
    const endedAtFirst =
      attempt.origin === 'marker' && attempt.failedRpc === null && byType.get(attempt.type)?.isTraced;
    return fromAttempt(attempt, attempt.rpcs.at(endedAtFirst ? 0 : -1) ?? UNKNOWN_RPC, facts, axis);
  });
}

function fromAttempt(attempt: Attempt, rpc: string, { providers }: RunFacts, axis: Axis): Call {
  const { entries, endEntry, state } = attempt;
  const start = axis.at(entries[0]!);
  const end = state === 'open' ? axis.end : axis.at(endEntry ?? entries[0]!);
  return {
    index: 0,
    requestId: null,
    rpc,
    provider: providerOfType(attempt.type, providers).name,
    resourceType: attempt.type,
    address: attempt.address,
    action: attempt.action,
    start,
    // On an order axis, a call takes up at least the place of its own line.
    end: Math.max(end, axis.axis === 'order' ? start + 1 : start),
    approximate: true,
    status: STATUS[state],
    firstEntry: entries[0]!,
    lastEntry: isUnended(attempt) ? entries[0]! : entries.at(-1)!,
    otherEntries: entries,
  };
}
