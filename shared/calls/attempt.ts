import { appended } from '../collections';
import type { EntryIndex } from '../log/entry';
import { parseAddress, type ResourceMode } from './address';
import type { ChangeAction } from './call';
import type { Report } from './reports';

/** `lost` got no answer from its plugin. `open` should have an end and has none; `unseen` never has one in such a log. */
export type AttemptState = 'done' | 'error' | 'lost' | 'open' | 'unseen';

/** Core's side of a call: it knows the resource's address but no request id. */
export interface Attempt {
  address: string;
  type: string;
  mode: ResourceMode;
  /** The calls that core makes at this step, the chief one last. Empty where the log does not say. */
  rpcs: readonly string[];
  failedRpc: string | null;
  /** A `marker` is logged before the call is sent. Of a `report`, only the failure is known. */
  origin: 'marker' | 'progress' | 'report';
  action: ChangeAction | null;
  /** The resource's id, as the console printed it. */
  id: string | null;
  state: AttemptState;
  /** In order. */
  entries: EntryIndex[];
  /** NaN where unknown. */
  start: number;
  end: number;
  endEntry: EntryIndex | null;
}

export const APPLY = 'ApplyResourceChange';

export const isUnended = ({ state }: Attempt) => state === 'open' || state === 'unseen';

/** Whether an attempt that did not succeed may have been in this call at its end. */
export function mayHaveBeenIn({ failedRpc, rpcs, mode }: Attempt, rpc: string): boolean {
  if (modeServedBy(rpc) !== mode) return false;
  return failedRpc === null ? rpcs.length === 0 || rpcs.includes(rpc) : failedRpc === rpc;
}

/** Null for a call that is about the provider itself. */
function modeServedBy(rpc: string): ResourceMode | null {
  if (/^Get|Provider|Function|Action|List|StateStore|^Stop/.test(rpc)) return null;
  return rpc.includes('Data') ? 'data' : rpc.includes('Ephemeral') ? 'ephemeral' : 'managed';
}

type Opening = Pick<Attempt, 'address' | 'rpcs' | 'origin' | 'state' | 'start'>;

/** Follows each resource through its steps. Events must come in file order. */
export class AttemptTracker {
  readonly attempts: Attempt[] = [];
  /** By address, the attempts that `end` has not been told of. These few answer nearly every question. */
  private readonly underWay = new Map<string, Attempt>();
  /** By address, the latest of the first `indexed` attempts. So large a map is slow, and most runs never need it. */
  private readonly latest = new Map<string, Attempt>();
  private indexed = 0;

  latestOf(address: string): Attempt | undefined {
    const attempt = this.underWay.get(address);
    if (attempt) return attempt;
    for (const each of this.attempts.slice(this.indexed)) this.latest.set(each.address, each);
    this.indexed = this.attempts.length;
    return this.latest.get(address);
  }

  /** Null for what is no resource. */
  begin({ address, rpcs, origin, state, start }: Opening, entry: EntryIndex): Attempt | null {
    const before = this.underWay.get(address);
    const { type, mode } = before ?? parseAddress(address) ?? {};
    if (!type || !mode) return null;
    if (before) close(before, entry, start, 'done');
    const attempt: Attempt = {
      address,
      type,
      mode,
      rpcs,
      failedRpc: null,
      origin,
      action: null,
      id: null,
      state,
      entries: [entry],
      start,
      end: Number.NaN,
      endEntry: null,
    };
    this.attempts.push(attempt);
    this.underWay.set(address, attempt);
    return attempt;
  }

  end(address: string, entry: EntryIndex, time: number, state: AttemptState = 'done'): void {
    const attempt = this.underWay.get(address);
    if (!attempt) return;
    close(attempt, entry, time, state);
    this.underWay.delete(address);
  }

  fail(report: Report, time: number): void {
    const { address, rpc, isLoss, entry } = report;
    if (address === null) return;
    const state = isLoss ? 'lost' : 'error';
    let attempt: Attempt | null | undefined = this.latestOf(address);
    if (!attempt || !isFailedBy(attempt, report)) {
      attempt = this.begin({ address, rpcs: [], origin: 'report', state: 'open', start: Number.NaN }, entry);
    }
    if (!attempt) return;
    close(attempt, entry, time, state);
    // It may have ended already, since the report comes last.
    if (attempt.state !== 'lost') attempt.state = state;
    addEntry(attempt, entry);
    if (rpc === null) return;
    attempt.failedRpc = rpc;
    // Of the calls in a step, those after the one that failed were never made.
    if (attempt.rpcs.at(-1) !== rpc) attempt.rpcs = [...attempt.rpcs.slice(0, attempt.rpcs.indexOf(rpc)), rpc];
  }
}

function close(attempt: Attempt, entry: EntryIndex, time: number, state: AttemptState): void {
  if (!isUnended(attempt)) return;
  attempt.state = state;
  attempt.end = time;
  attempt.endEntry = entry;
  addEntry(attempt, entry);
}

function addEntry(attempt: Attempt, entry: EntryIndex): void {
  if (attempt.entries.at(-1) !== entry) attempt.entries = appended(attempt.entries, entry);
}

function isFailedBy({ rpcs, state, origin }: Attempt, { rpc, source, isLoss }: Report): boolean {
  // After a refresh, whose end is not printed, an error may as well be from the plan.
  if (origin === 'progress' && state === 'unseen' && rpc === null && !isLoss) return false;
  if (rpc !== null && rpcs.length > 0 && !rpcs.includes(rpc)) return false;
  // Core saves the state after an apply even if it failed, and the console reports only when the walk is over.
  return state !== 'done' || rpcs.includes(APPLY) || (origin === 'marker' && source === 'console' && rpc !== null);
}
