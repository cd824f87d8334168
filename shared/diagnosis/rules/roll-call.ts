import { blockOf, withoutKey } from '../../calls/address';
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

/** From 1.15 the console prints one error for all the instances of a block. */
function mayFoldErrors({ facts, losses }: Scene): boolean {
  if (losses.some(({ source }) => source !== 'console')) return false;
  const addresses = new Set(losses.flatMap(({ address }) => address ?? []));
  const [major = 1, minor = 15] = toolOf(facts)?.version?.split('.').map(Number) ?? [];
  return (major > 1 || (major === 1 && minor >= 15)) && new Set([...addresses].map(blockOf)).size === addresses.size;
}

const LEVEL_PROBES = 50;

/** A piece of a log that lacks the exit, or a trace that its level would show, may lack the first errors too. */
function beginsTooLate({ crash: { traceback, exit }, closingEntry, facts }: Scene): boolean {
  const { log, range } = facts;
  const nearTop = Array.from({ length: Math.min(LEVEL_PROBES, range.to - range.from) }, (_, at) => range.from + at);
  const showsTraces = [...nearTop, closingEntry ?? range.from].some((entry) => /trace|debug/.test(log.level(entry)));
  return traceback === null && (exit === null || (exit.error === 'exit status 2' && showsTraces));
}

/**
 * Decides whether the suspects are all known by name. If so, a step whose end the log would not show anyway must have
 * ended well, since it is not among the failures.
 */
export const rollCall: Rule = ({ rpc, attempts }, scene) => {
  const { losses, facts, isOver } = scene;
  const failed = attempts.filter(({ state }) => state !== 'unseen');
  const lossCount = countLosses(losses, rpc);
  const isFromLog = losses.some(({ source }) => source !== 'console');
  const isCutShort = isFromLog && (facts.header ? !isOver : beginsTooLate(scene));
  const isAnnounced = announcesAll(scene, rpc);
  const lostCount = failed.filter(({ state, origin }) => state === 'lost' || origin !== 'marker').length;
  if (lostCount === 0 || lostCount < lossCount || isCutShort) {
    const isTraced = facts.header !== null && attempts.length > 0 && attempts.every(isTracedStep);
    const isPrintedWhole = !isFromLog && attempts.length >= Math.max(1, lossCount);
    return { mayBeUnnamed: !isAnnounced && !isTraced && !isPrintedWhole };
  }
  const folded = new Set(mayFoldErrors(scene) ? failed.map(({ address }) => blockOf(address)) : []);
  const isSuspect = ({ state, address }: Attempt) => state !== 'unseen' || folded.has(blockOf(address));
  return { attempts: attempts.filter(isSuspect), mayBeUnnamed: false };
};

/** People paste one error out of many, so a lone error needs a stack that points its way, or the run round it. */
export const loneError: Rule = ({ attempts, request }, { crash: { stack, exit }, facts, losses, attempts: all }) => {
  // Errors are printed between the progress lines and the trace, so with both in view none is missing.
  const isFramed =
    losses.length === 1 && losses[0]!.address && facts.output.progress.some(({ entry }) => entry < losses[0]!.entry);
  const isBorneOut = request || facts.header || (stack ? stack.rpc || stack.ownFrame || isFramed : exit);
  const [only] = attempts;
  if (!only || attempts.length > 1) return null;
  // A call that could not even connect found the plugin already gone.
  const cameAfter = losses.some(({ address, detail }) => address === only.address && /while dialing/.test(detail));
  if (cameAfter && !request) return { mayBeUnnamed: true };
  if (isBorneOut) return null;
  // Progress lines show that a step was alone only if the ends of the others are printed.
  return only.origin === 'report' || all.some(({ state }) => state === 'unseen') ? { mayBeUnnamed: true } : null;
};

/** In a piece of a log or of the console, an instance may have siblings that are just out of sight. */
export const unseenSiblings: Rule = ({ attempts, mayBeUnnamed }, { losses, isOver }) => {
  const [only] = attempts;
  if (!only || attempts.length > 1 || mayBeUnnamed || only.origin === 'marker') return null;
  if (withoutKey(only.address) === only.address) return null;
  const failed = losses.filter(({ source }) => source === 'vertex');
  const isBlockOver = failed.some(({ subject }) => subject === `${blockOf(only.address)} (expand)`);
  return { mayBeUnnamed: only.state === 'unseen' || (!isOver && failed.length > 1 && !isBlockOver) };
};

/** The end of an output, as `tail` gives it, may have lost the culprit's error and kept a bystander's. */
export const cutTop: Rule = ({ attempts, request }, scene) => {
  const { losses } = scene;
  const { header, output } = scene.facts;
  const [only] = attempts;
  const [first] = losses;
  if (header || request || !only || !first || attempts.length > 1) return null;
  if (first.source !== 'console') return beginsTooLate(scene) ? { mayBeUnnamed: true } : null;
  // Errors are printed last, so progress or a warning above them shows that they are all there.
  const showsStart = [output.progress[0]?.entry, output.diagnostics[0]?.entries[0]].some(
    (entry) => entry! < first.entry,
  );
  const hasSiblings = blockOf(only.address) !== only.address;
  const isOneOfMany = losses.length > 1 || first.summary === '';
  return only.origin === 'report' && !showsStart && hasSiblings && isOneOfMany ? { mayBeUnnamed: true } : null;
};

/** A step with no end may have failed with an ordinary error that names no resource, while another call was lost. */
export const otherError: Rule = ({ attempts, rpc }, { facts }) => {
  const [only] = attempts;
  if (rpc !== null || only?.state !== 'open' || attempts.length > 1) return null;
  const unclaimed = facts.reports.filter(({ isLoss, address }) => !isLoss && address === null);
  return unclaimed.some(({ resourceType }) => (resourceType ?? only.type) === only.type)
    ? { mayBeUnnamed: true }
    : null;
};

/** A dump with no call in it may be any program's, such as that of a test that ran out of time. */
export const idleDump: Rule = ({ request }, { crash: { stack } }) =>
  stack?.isDump && !request && stack.stuck.length === 0 ? { mayBeUnnamed: true } : null;

const isTracedStep = ({ origin, state }: Attempt) => origin === 'marker' && state !== 'unseen';
