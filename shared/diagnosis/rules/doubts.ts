// Each of these rules is a reason why the one suspect that is left may still not be the culprit.
import { blockOf, withoutKey } from '../../calls/address';
import type { Rule } from '../inquiry';
import { beginsTooLate } from './roll-call';

/** People paste one error out of many, so a lone error needs a stack that nobody cut down, or the run round it. */
export const loneError: Rule = (
  { attempts, request },
  { crash: { stack, exit }, facts, losses, attempts: all, entryAbove },
) => {
  // Errors are printed between the progress lines and the trace, so with both in view none is missing.
  const isFramed = losses.length === 1 && losses[0]!.address && entryAbove !== null;
  const isBorneOut =
    request || facts.header || exit || (stack && (stack.rpc || stack.ownFrame || stack.raisedBy || isFramed));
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
  const { header, log } = scene.facts;
  const [only] = attempts;
  const [first] = losses;
  if (header || request || !only || !first || attempts.length > 1) return null;
  if (first.source !== 'console') return beginsTooLate(scene) ? { mayBeUnnamed: true } : null;
  if (only.origin !== 'report' || scene.entryAbove !== null || blockOf(only.address) === only.address) return null;
  // In text, errors are sorted by their place in the source, so none of this block's is above another block's.
  const isSorted = log.level(first.entry) === 'none';
  if (isSorted && first.address !== null && blockOf(first.address) !== blockOf(only.address)) return null;
  const beginsInError = first.summary === '';
  // `[0]` is most often a block that a count of 0 or 1 turns on, and shows no sibling.
  const showsSiblings = only.address.replaceAll('[0]', '') !== blockOf(only.address);
  return beginsInError || (losses.length > 1 && showsSiblings) ? { mayBeUnnamed: true } : null;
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
