import { getOrInsert } from '../collections';
import { type EntryIndex, LEVELS } from '../log/entry';
import type { IndexedLog } from '../scan/indexed-log';
import type { PlacedBlock } from '../scan/placed-block';
import { readConsole } from './read-console';

export interface PrintedLevel {
  entry: EntryIndex;
  /** A position in `LEVELS`. */
  level: number;
}

/** By the log's last block, which is a new one whenever the log has grown. */
const known = new WeakMap<PlacedBlock, PrintedLevel[]>();

/**
 * Console output has no levels, so there the headings of errors and warnings stand in for them, in file order.
 * Where the log is merged in, its own entries tell of the same things.
 */
export function printedLevels(log: IndexedLog): PrintedLevel[] {
  const last = log.blocks.at(-1);
  return last ? getOrInsert(known, last, () => (log.finestLevel === 'none' ? readLevels(log) : [])) : [];
}

function readLevels(log: IndexedLog): PrintedLevel[] {
  const { diagnostics, crashes } = readConsole(log);
  const [error, warn] = [LEVELS.indexOf('error'), LEVELS.indexOf('warn')];
  return [
    ...diagnostics.map(({ entries, severity }) => ({ entry: entries[0]!, level: severity === 'error' ? error : warn })),
    ...crashes.filter(({ entry }) => log.text(entry).includes('Error: ')).map(({ entry }) => ({ entry, level: error })),
  ].sort((a, b) => a.entry - b.entry);
}
