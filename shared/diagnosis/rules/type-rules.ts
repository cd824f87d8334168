import { type Attempt, mayHaveBeenIn } from '../../calls/attempt';
import { rpcOf } from '../../calls/requests';
import { soleValue, unique } from '../../collections';
import { shortFunction } from '../../go/frame-label';
import type { StackReading } from '../../go/read-stack';
import { baseName } from '../../go/symbol';
import { endsAlike, isInService, typeFit, withoutVersion } from '../../go/type-fit';
import type { TypeHints } from '../../go/type-hints';
import { plural } from '../../text/format';
import { announcesAll, type Rule } from '../inquiry';

/** With no boundaries in the log, a request of an RPC that core never lost must have ended. */
export const lostRpcs: Rule = ({ requests }, { losses, isBounded, closingEntry }) => {
  const lost = new Set(losses.flatMap(({ source, rpc }) => (source === 'transport' ? rpc : [])));
  if (isBounded || closingEntry === null || lost.size === 0) return null;
  return { requests: requests.filter((request) => lost.has(rpcOf(request))) };
};

export const sameRpc: Rule = ({ rpc, requests, attempts }, scene) => {
  if (rpc === null) return null;
  const isAnnounced = announcesAll(scene, rpc);
  const fits = (attempt: Attempt) => mayHaveBeenIn(attempt, rpc) && (attempt.origin === 'marker' || !isAnnounced);
  const step = { requests: requests.filter((each) => (rpcOf(each) ?? rpc) === rpc), attempts: attempts.filter(fits) };
  const cleared = attempts.filter((attempt) => attempt.state === 'lost' && !fits(attempt));
  if (cleared.length === 0) return step;
  const reason = `${plural(cleared.length, 'failed resource was', 'failed resources were')} lost in other kinds of call than ${rpc}, so ${cleared.length > 1 ? 'they are' : 'it is'} cleared.`;
  return { ...step, evidence: { entry: cleared[0]!.entries.at(-1)!, reason } };
};

/** A short name fits too many types to be taken at its word: `rds/instance.go` is not `aws_instance`. */
function typesThatFit(stack: StackReading, types: readonly string[]): string[] {
  const { types: hints } = stack;
  const best = types.filter((type) => typeFit(hints, type) > Math.max(1, hints.stems.length));
  if (best.length > 0) return types.filter((type) => best.map(withoutVersion).includes(withoutVersion(type)));
  const isPlain = (type: string) => typeFit(hints, type) > 1 || isSpelledOut(stack, type);
  if (hints.likeliest === null && !types.some(isPlain)) return [];
  return types.filter((type) => typeFit(hints, type) > 0 || isSpelledOut(stack, type));
}

/** A helper's name may hold a whole type, as `appsync.waitAPICacheAvailable` does. One word could be chance. */
function isSpelledOut({ failing, ownerOf }: StackReading, type: string): boolean {
  const words = type.split('_').slice(1);
  const own = failing?.frames.findLast((frame) => ownerOf(frame) === 'provider');
  const name = own ? shortFunction(own).toLowerCase() : '';
  return words.length > 1 && words.every((word) => name.includes(word));
}

/** An alias, or a type that is spelled unlike its file, still has a word in common with it. */
function isAkin({ stems }: TypeHints, type: string): boolean {
  const words = type.split('_').slice(1);
  return words.length === 0 || stems.some((stem) => words.some((word) => stem.replaceAll('_', '').includes(word)));
}

/** The culprit of an apply has a progress line too, so two lines would have to be missing for it to be unnamed. */
const isChangeSeenToFail = ({ origin, state, action }: Attempt) =>
  origin === 'progress' && state === 'lost' && action !== null;

export const typeFromStack: Rule = ({ type, requests, attempts, mayBeUnnamed }, scene) => {
  const { crash, facts, isBounded } = scene;
  if (type !== null || !crash.stack) return null;
  const { types: hints, ownFrame, failing } = crash.stack;
  const requested =
    isBounded || attempts.length === 0 ? requests.flatMap(({ resourceType }) => resourceType ?? []) : [];
  const known = unique([...attempts.map((attempt) => attempt.type), ...requested]);
  // Of errors pasted with nothing round them, the culprit's may be missing and a neighbour's present.
  const isExcerpt = !facts.header && requested.length === 0 && attempts.every(({ origin }) => origin === 'report');
  const plausible =
    isExcerpt && hints.likeliest ? known.filter((each) => endsAlike(hints, each) && isInService(hints, each)) : known;
  const fitting = typesThatFit(crash.stack, plausible);
  const telling = failing?.frames.findLast(({ file }) => file && file === hints.file) ?? ownFrame;
  const entry = telling?.entry ?? crash.entry;
  const names = `The names in the stack${telling ? `, such as ${baseName(telling.file)},` : ''}`;
  // A logged trace with no head may be the last goroutine of a long dump, so it must clear nobody.
  const mayBeBystander = crash.isLogged && crash.traceback?.message === null && crash.stack.failing?.id === null;
  if (fitting.length > 0 && known.length > 1 && mayBeBystander) return null;
  if (fitting.length > 0) {
    return {
      type: soleValue(fitting),
      isTypeInferred: known.length > 1 || mayBeUnnamed,
      attempts: attempts.filter((attempt) => fitting.includes(attempt.type)),
      requests: requests.filter(({ resourceType }) => resourceType === null || fitting.includes(resourceType)),
      evidence: {
        entry,
        reason: `${names} fit ${fitting.join(' and ')}${known.length > 1 ? ' and no other type' : ''}.`,
      },
    };
  }
  // What core says outranks a file name, unless the part of the output with the culprit may have been left out.
  const isWhole = facts.header !== null || attempts.some(isChangeSeenToFail);
  const isTrusted = !mayBeUnnamed && (isWhole || plausible.some((each) => isAkin(hints, each)));
  if (hints.likeliest === null || isTrusted) return null;
  // Where the names allow more than one spelling, another resource may show which is a type.
  const spelled = scene.attempts.find(
    (attempt) => typeFit(hints, attempt.type) > 1 && endsAlike(hints, attempt.type) && isInService(hints, attempt.type),
  );
  const suggested = spelled?.type ?? hints.likeliest;
  const reason = `${names} suggest ${suggested}. Nothing else in the log ties that type to the crash.`;
  return { type: suggested, isTypeInferred: true, mayBeUnnamed: true, evidence: { entry, reason } };
};

export const typeOfRequest: Rule = ({ request, attempts }) => {
  if (!request) return null;
  const rpc = rpcOf(request);
  return {
    attempts: attempts.filter((each) => each.type === request.resourceType && (!rpc || mayHaveBeenIn(each, rpc))),
  };
};

/** Where the stack is silent, all the suspects may still agree. */
export const commonGround: Rule = ({ rpc, type, attempts, requests, mayBeUnnamed }, { losses, isBounded, crash }) => {
  const open = isBounded ? requests : [];
  // A panic is in one call, and an error that names none may be that one. A death is in all of them.
  const isVague = crash.traceback !== null && losses.some((loss) => loss.source === 'console' && loss.rpc === null);
  const reported = isVague ? null : soleValue(losses.flatMap((loss) => loss.rpc ?? []));
  const attempted = soleValue(attempts.map(({ failedRpc, rpcs }) => failedRpc ?? rpcs.at(-1) ?? null));
  // A step that is not known to have failed says nothing of the culprit.
  const named =
    mayBeUnnamed && crash.traceback ? [] : attempts.map((each) => (each.state === 'unseen' ? null : each.type));
  const blocks = attempts.length === 0 && !rpc ? losses.map(({ resourceType }) => resourceType) : [];
  const agreed = rpc ?? soleValue(open.map(rpcOf)) ?? (mayBeUnnamed ? null : attempted) ?? reported;
  const telling =
    rpc === null && open.length === 0 && agreed !== null ? losses.find((loss) => loss.rpc === agreed) : undefined;
  return {
    rpc: agreed,
    evidence: telling && { entry: telling.entry, reason: `Core reports that it lost a call of ${agreed}.` },
    type: type ?? soleValue(open.map(({ resourceType }) => resourceType)) ?? soleValue([...named, ...blocks]),
  };
};
