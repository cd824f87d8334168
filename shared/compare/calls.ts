import { type CallGroup, groupKey, type Subject, severity, typeKey } from './digest';

/** A side is null where that run has no such call. */
export interface CallChange {
  kind: 'outcome' | 'duration' | 'count';
  subject: Subject;
  before: CallGroup | null;
  after: CallGroup | null;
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
export function compareCalls(
  before: readonly CallGroup[],
  after: readonly CallGroup[],
  trimmed?: Trimmed,
): CallChange[] {
  const outcomes: CallChange[] = [];
  const durations: CallChange[] = [];
  for (const row of join(before, after, groupKey)) {
    if ((row.before?.status ?? 'ok') !== (row.after?.status ?? 'ok')) outcomes.push({ kind: 'outcome', ...row });
    else if (durationGap(row) > 0) durations.push({ kind: 'duration', ...row });
  }
  const counts = join(totalsByType(before), totalsByType(after), typeKey).map(
    (row): CallChange => ({ kind: 'count', ...row }),
  );
  const changes = [
    ...outcomes.sort((a, b) => severityOf(b) - severityOf(a)),
    ...durations.sort((a, b) => durationGap(b) - durationGap(a)),
    ...counts.filter((row) => countGap(row) > 0).sort((a, b) => countGap(b) - countGap(a)),
  ];
  return trimmed?.before || trimmed?.after ? changes.filter((change) => holdsWhenTrimmed(change, trimmed)) : changes;
}
