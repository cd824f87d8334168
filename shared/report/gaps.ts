import type { RunEnding } from '../api/problems';
import type { EntryIndex } from '../log/entry';
import type { Log } from '../log/log';
import { formatCount, plural } from '../text/format';
import { GAP_LEAD } from './bundle';

const ENDING_WORDS: Record<RunEnding, string> = {
  complete: 'The whole log holds the end of the run, and no failure.',
  'cut-off': 'The whole log stops before the run ends.',
  unknown: 'The whole log does not show how the run ended.',
};

const leftOut = (count: number) => `${GAP_LEAD} ${plural(count, 'entry', 'entries')}`;

/** The line that stands for the entries `from` up to `to`. */
function gapLine(log: Log, from: EntryIndex, to: EntryIndex): string {
  const [first, last] = [log.line(from), log.line(to - 1)].map(formatCount);
  return `${leftOut(to - from)} ${to - from === 1 ? `at line ${first}` : `from line ${first} to ${last}`}`;
}

/** The trimmed log. `texts` has what to write for each entry, and `ending` is null for a run that failed. */
export function joinWithGaps(
  log: Log,
  entries: EntryIndex[],
  texts: (string | null)[],
  ending: RunEnding | null,
): string {
  const lines: string[] = [];
  let next = 0;
  for (const [at, entry] of entries.entries()) {
    if (entry > next) lines.push(gapLine(log, next, entry));
    const text = texts[at];
    if (typeof text === 'string') lines.push(text);
    next = entry + 1;
  }
  if (next < log.entryCount) lines.push(gapLine(log, next, log.entryCount));
  const missing = log.entryCount - entries.length;
  if (ending && missing > 0) lines.push(`${leftOut(missing)} in all. ${ENDING_WORDS[ending]}`);
  return `${lines.join('\n')}\n`;
}

const gapsOf = (log: Log) => log.markers(['gap'], { from: 0, to: log.entryCount });

/** Whether the log is a bundle's, so that nothing follows from what it lacks. */
export const isTrimmed = (log: Log): boolean => gapsOf(log).length > 0;

/** How a trimmed log says that its run ended, which the entries that are left cannot show. Null for a whole log. */
export function statedEnding(log: Log): RunEnding | null {
  const last = gapsOf(log).at(-1);
  if (!last) return null;
  const text = log.text(last.entry);
  return (Object.keys(ENDING_WORDS) as RunEnding[]).find((ending) => text.includes(ENDING_WORDS[ending])) ?? 'unknown';
}
