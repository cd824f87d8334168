import { resourceTypeOf, vertexName } from '../../calls/address';
import { type Attempt, mayHaveBeenIn } from '../../calls/attempt';
import { encloses, MAX_OPTIONS } from '../../calls/clusters';
import { spareOptions } from '../../calls/matching';
import { rpcOf } from '../../calls/requests';
import { soleValue, unique } from '../../collections';
import type { Log } from '../../log/log';
import type { Request } from '../../log/request';
import { announcesAll, type Rule } from '../inquiry';
import type { Scene } from '../scene';
import { proven } from './call-rules';

const rivalsOf = (request: Request, { liveRequests }: Scene) =>
  liveRequests.filter(
    (each) => each !== request && each.resourceType === request.resourceType && rpcOf(each) === rpcOf(request),
  );

const listed = ([first, ...more]: Attempt[]) => first!.address + (more.length > 0 ? ` and ${more.length} more` : '');

/** A step that core began after the trace, or after every open request, never reached the plugin. */
export const begunTooLate: Rule = ({ attempts, requests }, { crash, isBounded }) => {
  const isLateForTrace = ({ origin, entries }: Attempt) =>
    crash.isLogged && origin === 'marker' && entries[0]! > crash.entry;
  const lastOfType = new Map(requests.map((request) => [request.resourceType, request]));
  const isLateForRequests = (attempt: Attempt) => {
    const last = lastOfType.get(attempt.type);
    return (
      isBounded &&
      requests.length > 0 &&
      attempt.origin === 'marker' &&
      !(last && attempt.entries[0]! < last.firstEntry)
    );
  };
  const late = new Set(attempts.filter((attempt) => isLateForTrace(attempt) || isLateForRequests(attempt)));
  const [first] = late;
  if (!first) return null;
  const reason = `${listed([...late])} began too late to be the cause.`;
  return { attempts: attempts.filter((attempt) => !late.has(attempt)), evidence: { entry: first.entries[0]!, reason } };
};

/** The steps of core that a request of this kind may have been serving, whether or not they are still suspects. */
const stepsLike = (request: Request, { attempts }: Scene) =>
  attempts.filter(
    (each) => each.type === request.resourceType && each.state !== 'done' && mayHaveBeenIn(each, rpcOf(request) ?? ''),
  );

/** The culprit's resource began before its request, and is none that another open request needs. */
export const startOrder: Rule = ({ request, attempts, mayBeUnnamed }, scene) => {
  if (!request || attempts.length < 2) return null;
  const rivals = rivalsOf(request, scene);
  const isAnnounced = announcesAll(scene, rpcOf(request));
  const steps = stepsLike(request, scene).filter(({ origin }) => origin === 'marker' || !isAnnounced);
  const canMatch = !mayBeUnnamed && steps.length <= MAX_OPTIONS && rivals.length < steps.length;
  const needs = canMatch ? rivals.map((rival) => steps.filter((step) => encloses(step, rival))) : [];
  const spare = spareOptions(steps, needs);
  const left = attempts.filter((attempt) => encloses(attempt, request) && (!spare || spare.has(attempt)));
  if (left.length === 0 || left.length === attempts.length) return null;
  const isLeft = new Set(left);
  const cleared = attempts.filter((attempt) => !isLeft.has(attempt));
  const late = cleared.filter((attempt) => !encloses(attempt, request));
  const taken = cleared.filter((attempt) => encloses(attempt, request));
  const reasons = [
    late[0] && `${listed(late)} began after the failing call did.`,
    taken.length === 1 &&
      `${listed(taken)} was waiting on a different call, which started too early to belong to any other resource.`,
    taken.length > 1 &&
      `${listed(taken)} were waiting on different calls, which started too early to belong to any other resources.`,
  ];
  const evidence = { entry: cleared[0]!.entries[0]!, reason: `Cleared: ${reasons.filter(Boolean).join(' ')}` };
  return { attempts: left, evidence };
};

/** Ranks the suspects for the likeliest request. Requests mostly arrive in the order in which core began them. */
export const likeliestFirst: Rule = ({ requests: [request], attempts }, scene) => {
  // Without a trace, nothing says that a call ended the process at all.
  if (!request || attempts.length < 2 || !scene.crash.traceback) return null;
  const steps = stepsLike(request, scene).filter(({ origin }) => origin === 'marker');
  const place = scene.isBounded
    ? rivalsOf(request, scene).filter(({ firstEntry }) => firstEntry < request.firstEntry).length
    : steps.findLastIndex((step) => encloses(step, request));
  const distances = new Map(steps.map((step, at) => [step, Math.abs(at - place)]));
  const rank = (each: Attempt) => distances.get(each) ?? steps.length + Number(each.type !== request.resourceType);
  if (soleValue(attempts.map(rank)) !== null) return null;
  const ranked = attempts.toSorted((a, b) => rank(a) - rank(b));
  const reason = `${ranked[0]!.address} is first among the suspects because calls mostly arrive in the order in which core began them, and it has this call's place. That is no proof.`;
  return { attempts: ranked, areRanked: true, evidence: { entry: request.firstEntry, reason } };
};

/** A shorter id, such as `1`, turns up by chance. */
const MIN_ID_LENGTH = 4;
const MAX_RIVALS_READ = 100;

function httpEntries(log: Log, request: Request) {
  const dumps = log.markers(['http'], { from: request.firstEntry, to: request.lastEntry + 1 });
  return dumps
    .filter(({ entry }) => log.requestId(entry) === request.id)
    .map(({ entry }) => ({ entry, text: log.text(entry) }));
}

function mentions(text: string, id: string): boolean {
  const isEdge = (character = '') => !/[\w.-]/.test(character);
  for (let at = text.indexOf(id); at >= 0; at = text.indexOf(id, at + 1)) {
    if (isEdge(text[at - 1]) && isEdge(text[at + id.length])) return true;
  }
  return false;
}

/** The console prints each resource's id, and a call's HTTP traffic holds the id of its own. */
export const consoleId: Rule = ({ request, requests, attempts }, scene) => {
  const { log } = scene.facts;
  const subject = request ?? requests[0];
  if (!subject || attempts.length < 2 || attempts.some(({ id }) => id === null || id.length < MIN_ID_LENGTH))
    return null;
  const traffic = httpEntries(log, subject);
  const named = attempts.filter(({ id }) => traffic.some(({ text }) => mentions(text, id!)));
  const [match] = named;
  if (!match || named.length > 1) return null;
  const { entry } = traffic.find(({ text }) => mentions(text, match.id!))!;
  const reason = `This call's HTTP traffic holds the id that the console printed for ${match.address}, and no other suspect's.`;
  const rivals = request ? rivalsOf(request, scene) : [];
  const isShared = (rival: Request) => httpEntries(log, rival).some(({ text }) => mentions(text, match.id!));
  if (!request || rivals.length > MAX_RIVALS_READ || rivals.some(isShared))
    return {
      attempts: unique([match, ...attempts]),
      areRanked: true,
      evidence: { entry, reason: `${reason} That puts it first, but is no proof.` },
    };
  const printed = scene.facts.output.progress.filter(({ address }) =>
    attempts.some((each) => each.address === address),
  );
  return { attempts: named, evidence: { entry, reason }, support: printed.map((line) => line.entry) };
};

/** `terraform import` works on one resource, whatever code the stack shows. */
export const importCommand: Rule = ({ rpc, attempts, request }, { facts: { log, output } }) => {
  const attempt = attempts.at(-1);
  if (request || !attempt || (rpc !== 'ImportResourceState' && rpc !== 'ReadResource')) return null;
  const start = output.progress.find(({ action }) => action === 'import');
  if (!start || attempts.some(({ address }) => address !== start.address)) return null;
  // An import block says "Preparing import", and runs beside other resources.
  if (!log.text(start.entry).includes(': Importing from ID')) return null;
  const reason = `The command imports ${attempt.address} and works on no other resource.`;
  return { attempt, type: attempt.type, evidence: { entry: start.entry, reason } };
};

export const onlyResource: Rule = ({ attempt: known, attempts, mayBeUnnamed, type }) => {
  const attempt = attempts.at(-1);
  if (known || !attempt || mayBeUnnamed || attempts.some(({ address }) => address !== attempt.address)) return null;
  // Core may have announced the call, but of a progress line with no end only the stack can say that it failed.
  const expected = type ?? (attempt.origin === 'marker' ? attempt.type : null);
  if (expected !== attempt.type) return null;
  const reason = `${attempt.address} is the only resource that fits.`;
  return { attempt, type: attempt.type, isTypeInferred: false, evidence: { entry: attempt.entries[0]!, reason } };
};

/** With no boundaries in the log, a request is the culprit's only if it can be no other resource's. */
export const requestOfResource: Rule = ({ attempt, request, requests }, { facts, isBounded, requests: all }) => {
  const [only] = requests;
  if (!attempt || request || !only || isBounded || !facts.header) return null;
  const kin = all.filter((each) => each.resourceType === attempt.type && rpcOf(each) === rpcOf(only));
  const instances = facts.log
    .markers(['instance'], facts.range)
    .filter(({ value }) => value.includes(attempt.type) && resourceTypeOf(vertexName(value)) === attempt.type);
  const sibling = instances.find(({ value }) => vertexName(value) !== attempt.address);
  const support = [
    instances[0]?.entry ?? [],
    sibling?.entry ?? [],
    kin.slice(-2).map(({ lastEntry }) => lastEntry),
  ].flat();
  if (kin.length !== 1 || kin[0] !== only || instances.length === 0 || sibling) return { support };
  const reason = `This is the only such call for ${attempt.type}, and the run has no other resource of that type.`;
  return { ...proven(only), evidence: { entry: only.firstEntry, reason }, support };
};
