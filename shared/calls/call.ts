import type { EntryIndex } from '../log/entry';

/** A call's position in its run's list, which is in order of start. */
export type CallIndex = number;

export interface CallRef {
  run: number;
  call: CallIndex;
}

/** `cut-off` ended because the plugin died or the run was interrupted; `open` has no end in the log, and may still be running. */
export type CallStatus = 'ok' | 'error' | 'panicked' | 'suspect' | 'cut-off' | 'open';
export type ChangeAction = 'create' | 'update' | 'delete';

/** One gRPC call from core to a provider. */
export interface Call {
  index: CallIndex;
  requestId: string | null;
  /** Core's current name. */
  rpc: string;
  /** The short name, such as `aws`. */
  provider: string | null;
  resourceType: string | null;
  /** Only where the log proves it. */
  address: string | null;
  action: ChangeAction | null;
  /** On the run's axis. */
  start: number;
  end: number;
  /** The log holds no boundaries for the call, so it may have begun earlier and ended later. */
  approximate: boolean;
  status: CallStatus;
  firstEntry: EntryIndex;
  lastEntry: EntryIndex;
  /** Entries that belong to the call but do not carry its request id, such as core's markers. */
  otherEntries: readonly EntryIndex[];
}
