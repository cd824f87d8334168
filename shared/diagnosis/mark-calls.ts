import type { Axis } from '../calls/axis';
import { buildCalls, UNKNOWN_RPC } from '../calls/build-calls';
import type { Call, CallIndex, CallStatus } from '../calls/call';
import type { RunFacts } from '../calls/run-facts';
import type { FailureKind } from './failure';
import { type CallKey, type Finding, isCrash } from './finding';
import { isAwaitingReply } from './rules/call-rules';

export interface MarkedCalls {
  calls: Call[];
  /** For each finding, in their order. */
  places: { call: CallIndex | null; suspectCalls: CallIndex[] }[];
}

const CULPRIT_STATUS: Record<FailureKind, CallStatus> = {
  panic: 'panicked',
  fatal: 'panicked',
  signal: 'cut-off',
  died: 'cut-off',
  interrupted: 'cut-off',
  inconsistent: 'error',
  error: 'error',
};

const keyOf = (call: Call): CallKey => call.requestId ?? call.firstEntry;

/** A run's calls in order of start, with what the findings say of them. */
export function markCalls(facts: RunFacts, axis: Axis, findings: readonly Finding[]): MarkedCalls {
  const calls = buildCalls(facts, axis);
  const named = new Set(findings.flatMap(({ culprit, suspects, cutOff }) => [culprit, suspects, cutOff].flat()));
  const byKey = new Map(calls.filter((call) => named.has(keyOf(call))).map((call) => [keyOf(call), call]));
  const resolve = (keys: readonly CallKey[]) => keys.flatMap((key) => byKey.get(key) ?? []);
  const wasUnderWay = (call: Call) =>
    call.status === 'open' || call.status === 'cut-off' || (call.approximate && isAwaitingReply(facts.log, call));

  for (const finding of findings) {
    for (const call of resolve(finding.cutOff)) {
      // After an interrupt a call does answer, but only to say that it gave up.
      if (finding.failure.kind === 'interrupted') call.status = call.status === 'error' ? 'cut-off' : call.status;
      else if (wasUnderWay(call)) stop(call, 'cut-off', finding, axis);
    }
  }
  const marked = findings.map((finding) => {
    const suspects = resolve(finding.suspects);
    for (const call of suspects) if (call.status !== 'panicked' && call.status !== 'error') call.status = 'suspect';
    let [culprit] = resolve(finding.culprit);
    if (!culprit && suspects.length === 0 && (finding.failure.rpc || finding.failure.address)) {
      culprit = provenCall(finding, axis);
      calls.push(culprit);
    }
    if (culprit) blame(culprit, finding, axis);
    return { culprit, suspects };
  });

  calls.sort((a, b) => a.start - b.start || a.firstEntry - b.firstEntry);
  for (const [index, call] of calls.entries()) call.index = index;
  const places = marked.map(({ culprit, suspects }) => ({
    call: culprit?.index ?? null,
    suspectCalls: suspects.map(({ index }) => index),
  }));
  return { calls, places };
}

function stop(call: Call, status: CallStatus, { endEntry }: Finding, axis: Axis): void {
  const known = call.status === 'open' ? call.start + (axis.axis === 'order' ? 1 : 0) : call.end;
  call.end = Math.max(known, axis.at(endEntry));
  call.status = status;
}

function blame(call: Call, finding: Finding, axis: Axis): void {
  const { failure } = finding;
  const status =
    failure.provider === null && isCrash(failure) && !failure.rpc ? 'cut-off' : CULPRIT_STATUS[failure.kind];
  if (isCrash(failure) && call.requestId !== null && call.status !== 'panicked') stop(call, status, finding, axis);
  call.status = status;
  call.address = failure.address ?? call.address;
  call.action ??= failure.unfinishedChanges.find(({ address }) => address === failure.address)?.action ?? null;
  if (call.requestId === null) call.rpc = failure.rpc ?? call.rpc;
}

/** The one call that a trace or an error proves, in a log that shows it in no other way. */
function provenCall({ failure, traceback }: Finding, axis: Axis): Call {
  const lastEntry = traceback?.entries.at(-1) ?? failure.entry;
  const start = axis.at(failure.entry);
  return {
    index: 0,
    requestId: null,
    rpc: failure.rpc ?? UNKNOWN_RPC,
    provider: failure.provider,
    resourceType: failure.resourceType,
    address: failure.address,
    action: null,
    start,
    end: Math.max(start, axis.at(lastEntry)) + (axis.axis === 'order' ? 1 : 0),
    approximate: true,
    status: 'error',
    firstEntry: failure.entry,
    lastEntry,
    otherEntries: traceback?.entries ?? [failure.entry],
  };
}
