import { bisect } from '#shared/bisect';
import { printedLevels } from '#shared/console/printed-levels';
import { type EntryIndex, LEVELS } from '#shared/log/entry';
import { levelOf } from '#shared/scan/block';
import type { EngineContext } from '../context';

const ERROR = LEVELS.indexOf('error');

/** The nearest of some sorted entries beyond `from`, going round at the ends. */
export function stepAmong(entries: ArrayLike<EntryIndex>, from: EntryIndex | null, step: 1 | -1): EntryIndex | null {
  const { length } = entries;
  const after = from === null ? 0 : bisect(length, (at) => entries[at]! > (step > 0 ? from : from - 1));
  return entries[(after + (step > 0 ? 0 : length - 1)) % length] ?? null;
}

/** Entries at ERROR, printed errors, and the first line of each failure, which a plugin's crash logs at DEBUG. */
export function stepToError(context: EngineContext, from: EntryIndex | null, step: 1 | -1): EntryIndex | null {
  const candidates = context.analysis.failures.map((failure) => failure.entry);
  for (const { entry, level } of printedLevels(context.log)) if (level === ERROR) candidates.push(entry);
  const edge = step > 0 ? -Infinity : Infinity;
  const logged = errorBeyond(context, from ?? edge, step) ?? errorBeyond(context, edge, step);
  if (logged !== null) candidates.push(logged);
  return stepAmong(Uint32Array.from(candidates).sort(), from, step);
}

function errorBeyond({ log }: EngineContext, from: EntryIndex, step: 1 | -1): EntryIndex | null {
  for (const { block, firstEntry, entryCount } of step > 0 ? log.blocks : log.blocks.toReversed()) {
    if (!(block.levels & (1 << ERROR))) continue;
    const next = from + step - firstEntry;
    const first = step > 0 ? Math.max(0, next) : Math.min(entryCount - 1, next);
    for (let at = first; at >= 0 && at < entryCount; at += step) {
      if (levelOf(block.traits[at]!) === ERROR) return firstEntry + at;
    }
  }
  return null;
}
