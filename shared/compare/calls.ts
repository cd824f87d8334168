import { groupBy } from '../collections';
import { type CallGroup, type Digest, groupKey, type Subject, severity, typeKey } from './digest';

/** Why a run has no call to set beside the other's. With `unmatched`, it made some that may be for the resource. */
export type Absence = 'not-made' | 'not-logged' | 'unmatched';

/** A side is null where that run has no call that is known to be for the subject. */
export interface CallChange {
  kind: 'outcome' | 'duration' | 'count';
  subject: Subject;
  before: CallGroup | null;
  after: CallGroup | null;
  /** For an outcome with one side null. */
  absence?: Absence;
}

/** Network calls vary this much between two healthy runs. */
const NOTABLE_RATIO = 2;
const NOTABLE_GAP_MS = 1000;

function durationGap({ before, after }: Pick<CallChange, 'before' | 'after'>): number {
  const [first, second] = [before?.duration ?? null, after?.duration ?? null];
  if (first === null || second === null) return 0;
  const gap = Math.abs(second - first);
  return gap >= NOTABLE_GAP_MS && Math.max(first, second) >= NOTABLE_RATIO * Math.min(first, second) ? gap : 0;
}

const severityOf = ({ before, after }: CallChange) =>
  Math.max(severity(before?.status ?? 'ok'), severity(after?.status ?? 'ok'));
const countGap = ({ before, after }: CallChange) => Math.abs((after?.count ?? 0) - (before?.count ?? 0));

function join(before: readonly CallGroup[], after: readonly CallGroup[], keyOf: (group: CallGroup) => string) {
  const rows = new Map<string, Omit<CallChange, 'kind'>>();
  for (const group of before) rows.set(keyOf(group), { subject: group, before: group, after: null });
  for (const group of after)
    rows.set(keyOf(group), { subject: group, before: rows.get(keyOf(group))?.before ?? null, after: group });
  return [...rows.values()];
}

function totalsByType(groups: readonly CallGroup[]): CallGroup[] {
  const totals = new Map<string, CallGroup>();
  for (const group of groups) {
    const total = totals.get(typeKey(group));
    if (total) total.count += group.count;
    else totals.set(typeKey(group), { ...group, address: null });
  }
  return [...totals.values()];
}

const mayBeEqual = (one: string | null, other: string | null) => one === null || other === null || one === other;

/** Tells, of a subject that a run has no group for, whether one of its other groups may hold the call. */
function absenceIn({ groups, holds }: Digest): (subject: Subject) => Absence {
  // One group stands for all of its type that have an address, so a search is as short as the list of types.
  const samples = new Map(groups.map((group) => [`${typeKey(group)} ${group.address === null}`, group]));
  const kinds = groupBy(samples.values(), ({ rpc }) => rpc);
  return ({ rpc, resourceType, address, provider }) => {
    const mayHold = (group: CallGroup) =>
      mayBeEqual(group.address, address) &&
      mayBeEqual(group.resourceType, resourceType) &&
      (Boolean(group.resourceType && resourceType) || mayBeEqual(group.provider, provider));
    if (kinds.get(rpc)?.some(mayHold)) return 'unmatched';
    return holds === 'all' ? 'not-made' : 'not-logged';
  };
}

type Trimmed = Record<'before' | 'after', boolean>;

/** A trimmed log may lack any call, and so also the worst or slowest of a type. */
function holdsWhenTrimmed({ kind, subject, before, after }: CallChange, trimmed: Trimmed): boolean {
  if (kind === 'count' || !before || !after) return false;
  const rank = ({ status, duration }: CallGroup) => (kind === 'outcome' ? severity(status) : (duration ?? 0));
  return subject.address !== null || !trimmed[rank(before) < rank(after) ? 'before' : 'after'];
}

/**
 * Outcomes, worst first; then durations, by the gap; then numbers of calls. Numbers are compared by type,
 * because one log may prove an address that the other does not.
 */
export function compareCalls(earlier: Digest, later: Digest): CallChange[] {
  const [before, after] = [earlier.groups, later.groups];
  const trimmed = { before: earlier.holds === 'trimmed', after: later.holds === 'trimmed' };
  const [absenceBefore, absenceAfter] = [absenceIn(earlier), absenceIn(later)];
  const outcomes: CallChange[] = [];
  const durations: CallChange[] = [];
  for (const row of join(before, after, groupKey)) {
    if ((row.before?.status ?? 'ok') !== (row.after?.status ?? 'ok')) {
      const absence = row.before && row.after ? undefined : (row.before ? absenceAfter : absenceBefore)(row.subject);
      outcomes.push({ kind: 'outcome', ...row, absence });
    } else if (durationGap(row) > 0) durations.push({ kind: 'duration', ...row });
  }
  const counts = join(totalsByType(before), totalsByType(after), typeKey).map(
    (row): CallChange => ({ kind: 'count', ...row }),
  );
  // A log that does not show every call may only seem to have fewer.
  const isKnownFewer = (row: CallChange) =>
    ((row.before?.count ?? 0) < (row.after?.count ?? 0) ? earlier : later).holds === 'all';
  const changes = [
    ...outcomes.sort((a, b) => severityOf(b) - severityOf(a)),
    ...durations.sort((a, b) => durationGap(b) - durationGap(a)),
    ...counts.filter((row) => countGap(row) > 0 && isKnownFewer(row)).sort((a, b) => countGap(b) - countGap(a)),
  ];
  return trimmed.before || trimmed.after ? changes.filter((change) => holdsWhenTrimmed(change, trimmed)) : changes;
}
