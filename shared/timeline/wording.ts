import type { Call, CallStatus } from '../calls/call';
import type { Run } from '../calls/run';
import { formatDuration } from '../text/format';

export const WORST_FIRST: CallStatus[] = ['panicked', 'suspect', 'error', 'cut-off', 'open', 'ok'];

const STATUS_WORDS: Record<CallStatus, string> = {
  ok: 'ok',
  error: 'error',
  panicked: 'panicked',
  suspect: 'suspect',
  'cut-off': 'cut off',
  open: 'never ended',
};

export const statusWord = (status: CallStatus, isLive = false) =>
  status === 'open' && isLive ? 'running' : STATUS_WORDS[status];

/** `ReadResource aws_vpc.main`, with the type where the address is not known. */
export function callTitle({ rpc, address, resourceType }: Pick<Call, 'rpc' | 'address' | 'resourceType'>): string {
  return `${rpc} ${address ?? resourceType ?? ''}`.trimEnd();
}

/** What a call is about: its address, or else its type, or else its provider. */
export function callSubject({
  address,
  resourceType,
  provider,
}: Pick<Call, 'address' | 'resourceType' | 'provider'>): string {
  return address ?? resourceType ?? (provider ? `provider ${provider}` : '');
}

/** Null where the log cannot tell. A call whose start or end was not logged took at least this long. */
export function callDuration(call: Call, axis: Run['axis']): string | null {
  if (axis === 'order' || (call.approximate && call.end === call.start)) return null;
  // Up to 0.14, core logs only whole seconds.
  if (call.approximate && call.start % 1000 === 0) return `${formatDuration(call.end - call.start)} ± 1 s`;
  return `${call.approximate || call.status === 'open' ? '≥ ' : ''}${formatDuration(call.end - call.start)}`;
}
