import type { CallIndex, ChangeAction } from '../calls/call';
import type { FrameOwner } from '../go/traceback';
import type { EntryIndex } from '../log/entry';

/** `died` is a plugin that ended with no trace in this file. */
export type FailureKind = 'panic' | 'fatal' | 'signal' | 'died' | 'inconsistent' | 'error' | 'interrupted';

export interface Evidence {
  entry: EntryIndex;
  line: number;
  reason: string;
}

export interface UnfinishedChange {
  address: string;
  action: ChangeAction | null;
  /** One that the API had already returned. */
  id: string | null;
  /** The API agreed to a request of this create to make something, whether or not it returned an id. */
  isAccepted: boolean;
  /** The log shows that core saved the half-made resource, which the next apply will replace. */
  isTainted: boolean;
}

/** Plain data: it goes to the window and into `summary --json`. What is unknown is null or empty. */
export interface Failure {
  kind: FailureKind;
  run: number;
  /** Where the failure first shows. */
  entry: EntryIndex;
  /** Null for core. */
  provider: string | null;
  providerVersion: string | null;
  /** `owner/name` on GitHub of the provider, or of core where core crashed. */
  repository: string | null;
  message: string | null;
  /** The message in plain words. */
  explanation: string | null;
  rpc: string | null;
  resourceType: string | null;
  /** The type was read from a file or function name. */
  resourceTypeInferred: boolean;
  /** Only when the log proves it. */
  address: string | null;
  /** Otherwise every candidate. */
  suspectAddresses: string[];
  /** The likeliest of them is first. Without this the log favours none. */
  suspectsRanked: boolean;
  /** Only when the log proves it. */
  requestId: string | null;
  suspectRequestIds: string[];
  /** Only when the log proves it. The first read of this or the next builds the run's calls. */
  call: CallIndex | null;
  suspectCalls: CallIndex[];
  /** Failed only because the plugin died. */
  collateral: string[];
  /** Cut off, so the cloud and the state may disagree. */
  unfinishedChanges: UnfinishedChange[];
  /** The top frame of the crashed program's own code. */
  frame: { function: string; file: string; line: number; url: string | null } | null;
  /** Whose code raised the panic, and so where to report it. */
  raisedBy: { owner: FrameOwner; module: string | null; repository: string | null } | null;
  goroutines: number;
  /** The same bug has the same signature across versions and machines. */
  signature: string | null;
  /** For an inconsistent result: what core found changed. */
  changedAttributes: { path: string | null; problem: string }[];
  evidence: Evidence[];
  /** Where the log falls short. No command here changes state. */
  nextSteps: { reason: string; bash: string; powershell: string }[];
}

/** A copy that lacks the positions of its calls. Reading those, as a spread would, builds every call of the run. */
export function withoutCalls(failure: Failure): Omit<Failure, 'call' | 'suspectCalls'> {
  const keys = (Object.keys(failure) as (keyof Failure)[]).filter((key) => key !== 'call' && key !== 'suspectCalls');
  return Object.fromEntries(keys.map((key) => [key, failure[key]])) as unknown as Failure;
}
