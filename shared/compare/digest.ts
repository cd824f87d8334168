import type { Call, CallIndex, CallStatus } from '../calls/call';
import { hasEnded } from '../http/owners';
import { WORST_FIRST } from '../timeline/wording';

/** What a run's calls of one RPC for one resource came to. Calls with no proven address are grouped by type. */
export interface CallGroup extends Pick<Call, 'rpc' | 'resourceType' | 'address' | 'provider'> {
  count: number;
  /** The worst. */
  status: CallStatus;
  /** The longest, in milliseconds, of the calls whose whole length the log shows. */
  duration: number | null;
  /** The call with that status, and of those the longest. */
  call: CallIndex;
}

export const severity = (status: CallStatus) => -WORST_FIRST.indexOf(status);

export type Subject = Pick<CallGroup, 'rpc' | 'resourceType' | 'address' | 'provider'>;

export const typeKey = ({ rpc, resourceType, provider }: Subject) => `${rpc} ${resourceType ?? provider}`;
export const groupKey = (subject: Subject) =>
  subject.address ? `${subject.rpc} at ${subject.address}` : typeKey(subject);

export interface Digest {
  groups: CallGroup[];
  /** With `all`, a call that the log lacks was not made. With `trimmed`, it may have been taken out. */
  holds: 'all' | 'some' | 'trimmed';
}

/** Plain data that stands for a run's calls, since the other run may be in another engine. */
export function digestCalls(calls: readonly Call[], hasClock: boolean): CallGroup[] {
  const groups = new Map<string, CallGroup>();
  for (const call of calls) {
    const { rpc, resourceType, address, provider, status, index } = call;
    const isMeasured = hasClock && !call.approximate && hasEnded(call);
    const duration = isMeasured ? call.end - call.start : null;
    const key = groupKey(call);
    const group = groups.get(key);
    if (!group) {
      groups.set(key, { rpc, resourceType, address, provider, count: 1, status, duration, call: index });
      continue;
    }
    group.count++;
    const isLonger = (duration ?? -1) > (group.duration ?? -1);
    const worsening = severity(status) - severity(group.status);
    if (isLonger) group.duration = duration;
    if (worsening > 0 || (worsening === 0 && isLonger)) Object.assign(group, { status, call: index });
  }
  return [...groups.values()];
}
