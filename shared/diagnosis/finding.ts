import type { Traceback } from '../go/traceback';
import type { EntryIndex } from '../log/entry';
import type { Log } from '../log/log';
import type { Evidence, Failure, FailureKind } from './failure';

/** A request's id, or the first entry of a step of core that has no request. */
export type CallKey = string | EntryIndex;

/** A failure, with what is needed to find its calls later. */
export interface Finding {
  failure: Failure;
  traceback: Traceback | null;
  /** The keys under which the proven call may be known. */
  culprit: CallKey[];
  suspects: CallKey[];
  /** Calls that the crash or interrupt ended. Without boundaries in the log, those among these that were waiting for their API. */
  cutOff: CallKey[];
  /** Where the process ended. */
  endEntry: EntryIndex;
  support: EntryIndex[];
}

export const isCrash = ({ kind }: Pick<Failure, 'kind'>): boolean =>
  kind === 'panic' || kind === 'fatal' || kind === 'signal' || kind === 'died';

export const cite = (log: Log, entry: EntryIndex, reason: string): Evidence => ({
  entry,
  line: log.line(entry),
  reason,
});

export function newFinding(kind: FailureKind, run: number, entry: EntryIndex, known: Partial<Failure>): Finding {
  const failure: Failure = {
    kind,
    run,
    entry,
    provider: null,
    providerVersion: null,
    repository: null,
    message: null,
    explanation: null,
    rpc: null,
    resourceType: null,
    resourceTypeInferred: false,
    address: null,
    suspectAddresses: [],
    suspectsRanked: false,
    requestId: null,
    suspectRequestIds: [],
    call: null,
    suspectCalls: [],
    collateral: [],
    unfinishedChanges: [],
    frame: null,
    raisedBy: null,
    goroutines: 0,
    signature: null,
    changedAttributes: [],
    evidence: [],
    nextSteps: [],
    ...known,
  };
  return { failure, traceback: null, culprit: [], suspects: [], cutOff: [], endEntry: entry, support: [] };
}
