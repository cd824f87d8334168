import { isUnwound, rpcOf } from '../../calls/requests';
import { isStreamingRpc } from '../../go/rpc-names';
import { readHttpHead } from '../../http/read-head';
import type { Log } from '../../log/log';
import { Step as Logged, type Request } from '../../log/request';
import type { Rule, Step } from '../inquiry';
import type { Scene } from '../scene';

/** A panic's trace follows the last line of its call within this many milliseconds. */
const UNWINDING = 1000;
/** More calls than this are seldom in flight, so older ones are not asked whether they were waiting. */
const RECENT_REQUESTS = 200;

export const proven = (request: Request): Step => ({
  request,
  requests: [request],
  rpc: rpcOf(request),
  type: request.resourceType,
  isTypeInferred: false,
});

const endedJustBefore = ({ facts: { log }, crash }: Scene, { lastEntry }: Request) =>
  !(Math.abs(log.time(crash.entry) - log.time(lastEntry)) > UNWINDING);

export const handlerFrame: Rule = (_, { crash }) => {
  const rpc = crash.stack?.rpc;
  if (!rpc) return null;
  const reason = crash.stack?.isDump
    ? `Only one goroutine in the dump was serving a call, and that was ${rpc}.`
    : `The stack of the failing goroutine shows that it was serving ${rpc}.`;
  return { rpc, evidence: { entry: crash.stack?.failing?.entry ?? crash.entry, reason } };
};

export const unwoundRequest: Rule = ({ rpc, requests }, scene) => {
  const all = requests.filter((request) => isUnwound(request) && (rpc ?? rpcOf(request)) === rpcOf(request));
  // Each alias is a process of its own, and may have had a panic of its own.
  const unwound = all.length > 1 ? all.filter((request) => endedJustBefore(scene, request)) : all;
  const [first] = unwound;
  if (!first) return null;
  const entry = first.lastEntry;
  if (unwound.length > 1) {
    return { requests: unwound, evidence: { entry, reason: `${unwound.length} calls panicked at the same moment.` } };
  }
  const reason = 'This call wrote its last line from runtime/panic.go, as the panic unwound its stack.';
  return { ...proven(first), evidence: { entry, reason } };
};

/** The same sign as above, for a log that does not say where a line was written. */
export const servedWithoutResponse: Rule = ({ rpc, request, requests }, scene) => {
  if (request || requests.some(isUnwound) || !rpc || isStreamingRpc(rpc)) return null;
  if (scene.crash.traceback?.kind !== 'panic' || !scene.crash.isLogged) return null;
  const served = scene.requests.filter((each) => rpcOf(each) === rpc && each.steps & Logged.served);
  const silent = served.filter(({ steps }) => steps & Logged.received && !(steps & Logged.responded));
  const usual = served.find(({ steps }) => steps & Logged.responded);
  const [only] = silent;
  if (!only || silent.length > 1 || !usual || !endedJustBefore(scene, only)) {
    // A call that has panicked looks served, so those that are still open are not the only suspects.
    const recent = silent.filter((each) => endedJustBefore(scene, each));
    return { requests: [...requests, ...recent].sort((a, b) => a.firstEntry - b.firstEntry) };
  }
  const reason = 'This call ended without a response, unlike the others of its kind, just before the panic.';
  const support = [only, usual].flatMap((each) => scene.facts.log.entriesOf(each));
  return { ...proven(only), evidence: { entry: only.lastEntry, reason }, support };
};

export const onlyOpenRequest: Rule = ({ request, requests, rpc, type }, { isBounded, facts }) => {
  const [only] = requests;
  // A paste may begin after the last line of a call that was still running.
  const isWhole = facts.header !== null || facts.processes.length > 1;
  if (request || !only || requests.length > 1 || !isBounded || !isWhole) return null;
  const kind = [rpc ?? '', 'call', type ? `for ${type}` : ''].join(' ').trim();
  return { ...proven(only), evidence: { entry: only.firstEntry, reason: `This was the only ${kind} in flight.` } };
};

export function isAwaitingReply(log: Log, { lastEntry }: Pick<Request, 'lastEntry'>): boolean {
  return readHttpHead(log, lastEntry)?.head.direction === 'request';
}

export const mostRecent = (requests: readonly Request[]): Request[] =>
  requests.toSorted((a, b) => b.lastEntry - a.lastEntry).slice(0, RECENT_REQUESTS);

/**
 * Puts first the call that last heard from its API, since a reply is the usual cause of a panic. That is no proof:
 * a call that is waiting can panic too, when its connection fails.
 */
export const lastToSpeak: Rule = ({ request, requests, attempts }, scene) => {
  const { facts, crash, isBounded } = scene;
  if (request || requests.length === 0) return null;
  const lastLine = crash.isLogged ? crash.traceback!.entries.at(-1)! : Number.POSITIVE_INFINITY;
  const recent = mostRecent(isBounded ? requests : requests.filter(({ lastEntry }) => lastEntry < lastLine));
  const waiting = new Set(recent.filter((each) => isAwaitingReply(facts.log, each)));
  const others = recent.filter((each) => !waiting.has(each));
  const isLive = (each: Request, at: number) =>
    isBounded || at < attempts.length || at === 0 || endedJustBefore(scene, each);
  const ranked = [...others.filter(isLive), ...waiting];
  const listed = new Set(recent);
  const step: Step = { requests: isBounded ? [...ranked, ...requests.filter((each) => !listed.has(each))] : ranked };
  const [first] = others;
  if (!first || !crash.isLogged || crash.traceback?.kind !== 'panic' || ranked.length < 2) return step;
  const reason = 'Of the suspects, this call was the last to log before the panic. That is a hint, not proof.';
  return { ...step, evidence: { entry: first.lastEntry, reason } };
};
