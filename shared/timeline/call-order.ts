import type { Call } from '../calls/call';
import { unique } from '../collections';
import { lengthOf } from './span';
import { WORST_FIRST } from './wording';

export type CallColumn = 'start' | 'duration' | 'status' | 'rpc' | 'resource' | 'provider';

export interface CallOrder {
  column: CallColumn;
  isDescending: boolean;
}

/** Numbers within names count as numbers, so `[2]` comes before `[10]`. A collator is too slow for 500,000 names. */
const sortable = (name: string) => name.toLowerCase().replace(/\d+/g, (digits) => digits.padStart(12, '0'));

/** Each call's rank by a name. Calls without one come last. */
function byName(calls: readonly Call[], nameOf: (call: Call) => string | null): (call: Call) => number {
  const names = unique(calls.map(nameOf)).filter((name) => name !== null);
  const keyed = names.map((name) => ({ name, key: sortable(name) }));
  keyed.sort((a, b) => (a.key < b.key ? -1 : Number(a.key > b.key)));
  const ranks = new Map<string | null, number>(keyed.map(({ name }, rank) => [name, rank]));
  return (call) => ranks.get(nameOf(call)) ?? names.length;
}

const KEYS: Record<CallColumn, (calls: readonly Call[]) => (call: Call) => number> = {
  start: () => (call) => call.index,
  duration: () => lengthOf,
  status: () => (call) => WORST_FIRST.indexOf(call.status),
  rpc: (calls) => byName(calls, (call) => call.rpc),
  resource: (calls) => byName(calls, (call) => call.address ?? call.resourceType),
  provider: (calls) => byName(calls, (call) => call.provider),
};

/** A run's calls by a column. Equal ones stay in order of start. */
export function sortCalls(calls: readonly Call[], { column, isDescending }: CallOrder): Call[] {
  const keys = new Float64Array(calls.map(KEYS[column](calls)));
  const sign = isDescending ? -1 : 1;
  return calls.toSorted((a, b) => sign * (keys[a.index]! - keys[b.index]!));
}
