import { type Attempt, mayHaveBeenIn } from '../calls/attempt';
import type { EntryIndex } from '../log/entry';
import type { Request } from '../log/request';
import type { Scene } from './scene';

/** What is known so far of the call behind a crash. */
export interface Inquiry {
  rpc: string | null;
  type: string | null;
  /** The type rests on names in the stack. */
  isTypeInferred: boolean;
  /** The requests and the steps of core that are still under suspicion. */
  requests: Request[];
  attempts: Attempt[];
  /** Something in the log has put the attempts in order of likelihood. */
  areRanked: boolean;
  /** The culprit may be a resource that the log does not name. */
  mayBeUnnamed: boolean;
  /** Proven. */
  request: Request | null;
  attempt: Attempt | null;
}

/** What a rule has found, and the line that shows it. */
export interface Step extends Partial<Inquiry> {
  evidence?: { entry: EntryIndex; reason: string };
  /** Further lines without which the rule would not hold. */
  support?: EntryIndex[];
}

/** A rule gives null where it has nothing to add. */
export type Rule = (inquiry: Inquiry, scene: Scene) => Step | null;

export function openInquiry({ liveRequests, attempts }: Scene): Inquiry {
  return {
    rpc: null,
    type: null,
    isTypeInferred: false,
    requests: liveRequests,
    attempts: attempts.filter(({ state }) => state !== 'done' && state !== 'error'),
    areRanked: false,
    mayBeUnnamed: true,
    request: null,
    attempt: null,
  };
}

/** Whether the log holds core's announcement of every call of this RPC, from the start of the run. */
export function announcesAll({ facts, attempts }: Scene, rpc: string | null): boolean {
  if (!facts.header || rpc === null || !/^(?:ReadResource|ReadDataSource|ApplyResourceChange)$/.test(rpc)) return false;
  const isAnnounced = (attempt: Attempt) => attempt.origin === 'marker' && mayHaveBeenIn(attempt, rpc);
  // Lines get lost, as they do in the console up to 0.14. A call that failed without having begun shows it.
  const unseen = new Set(
    attempts.filter((each) => each.origin === 'report' && each.failedRpc === rpc).map(({ address }) => address),
  );
  if (unseen.size > 0) for (const attempt of attempts) if (isAnnounced(attempt)) unseen.delete(attempt.address);
  return unseen.size === 0 && attempts.some(isAnnounced);
}
