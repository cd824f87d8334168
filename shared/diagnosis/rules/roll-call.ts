import { blockOf } from '../../calls/address';
import type { Attempt } from '../../calls/attempt';
import { toolOf } from '../../calls/describe-run';
import type { Report } from '../../calls/reports';
import { groupBy } from '../../collections';
import { announcesAll, type Rule } from '../inquiry';
import type { Scene } from '../scene';

/** How many calls of this RPC were lost. Each source tells of the same ones, so the largest count holds. */
function countLosses(losses: readonly Report[], rpc: string | null): number {
  const counted = losses.filter((loss) => loss.source !== 'vertex' && (!rpc || (loss.rpc ?? rpc) === rpc));
  const count = (reports: Report[]) => new Set(reports.map((each) => each.address ?? each.entry)).size;
  return Math.max(0, ...[...groupBy(counted, ({ source }) => source).values()].map(count));
}

/** Up to 0.14 the console ends by printing the log again from the panic on, and its errors name no resource. */
function withoutReplay({ losses, crash: { traceback, lastEntry } }: Scene): Report[] {
  const isReplayed = traceback !== null && lastEntry > traceback.entries.at(-1)!;
  const first = losses.filter(({ source, entry }) => source !== 'eval' || entry < lastEntry);
  return isReplayed && first.some(({ source }) => source === 'eval') ? first : losses;
}

/** From 1.15 the console prints one error for all the instances of a block. */
function mayFoldErrors({ facts, losses }: Scene): boolean {
  if (losses.some(({ source }) => source !== 'console')) return false;
  const addresses = new Set(losses.flatMap(({ address }) => address ?? []));
  const [major = 1, minor = 15] = toolOf(facts)?.version?.split('.').map(Number) ?? [];
  return (major > 1 || (major === 1 && minor >= 15)) && new Set([...addresses].map(blockOf)).size === addresses.size;
}

const LEVEL_PROBES = 50;

/** A piece of a log that lacks the exit, or a trace that its level would show, may lack the first errors too. */
export function beginsTooLate({ crash: { traceback, exit }, closingEntry, facts }: Scene): boolean {
  const { log, range } = facts;
  const nearTop = Array.from({ length: Math.min(LEVEL_PROBES, range.to - range.from) }, (_, at) => range.from + at);
  const showsTraces = [...nearTop, closingEntry ?? range.from].some((entry) => /trace|debug/.test(log.level(entry)));
  return traceback === null && (exit === null || (exit.error === 'exit status 2' && showsTraces));
}

const isTracedStep = ({ origin, state }: Attempt) => origin === 'marker' && state !== 'unseen';

/**
 * Decides whether the suspects are all known by name. If so, a step whose end the log would not show anyway must have
 * ended well, since it is not among the failures.
 */
export const rollCall: Rule = ({ rpc, attempts }, scene) => {
  const { losses, facts, isOver } = scene;
  const failed = attempts.filter(({ state }) => state !== 'unseen');
  const lossCount = countLosses(withoutReplay(scene), rpc);
  const isFromLog = losses.some(({ source }) => source !== 'console');
  const isCutShort = isFromLog && (facts.header ? !isOver : beginsTooLate(scene));
  const isAnnounced = announcesAll(scene, rpc);
  const lostCount = failed.filter(({ state, origin }) => state === 'lost' || origin !== 'marker').length;
  // However well core announces its steps, it cannot have lost more calls than there are steps that did not succeed.
  const logged = withoutReplay(scene).filter(({ source }) => source !== 'console');
  if (isOver && rpc !== null && attempts.length < countLosses(logged, rpc)) return { mayBeUnnamed: true };
  if (lostCount === 0 || lostCount < lossCount || isCutShort) {
    const isTraced = facts.header !== null && attempts.length > 0 && attempts.every(isTracedStep);
    const isPrintedWhole = !isFromLog && attempts.length >= Math.max(1, lossCount);
    const support = isPrintedWhole ? attempts.slice(0, lossCount).map(({ entries }) => entries[0]!) : [];
    return { mayBeUnnamed: !isAnnounced && !isTraced && !isPrintedWhole, support };
  }
  const folded = new Set(mayFoldErrors(scene) ? failed.map(({ address }) => blockOf(address)) : []);
  const isSuspect = ({ state, address }: Attempt) => state !== 'unseen' || folded.has(blockOf(address));
  return { attempts: attempts.filter(isSuspect), mayBeUnnamed: false };
};
