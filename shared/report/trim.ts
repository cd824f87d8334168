import { cleanLines } from '../go/clean-lines';
import type { EntryIndex } from '../log/entry';
import type { Log } from '../log/log';
import { plural } from '../text/format';
import { type Bundle, SECTION_LABELS, type SectionId } from './bundle';
import { repeatedStacks } from './repeated-stacks';
import { SECTION_RULES, type Subject } from './sections';

export interface Trimmed {
  /** In file order. */
  entries: EntryIndex[];
  sections: Bundle['sections'];
  notices: string[];
}

const MAX_BLANK_LINES = 3;

const inOrder = (entries: Iterable<EntryIndex>) => [...new Set(entries)].sort((a, b) => a - b);

/** As many entries from both ends as fit, more of them from the end, where a failure is. */
function withinBudget(log: Log, entries: EntryIndex[], budget: number): EntryIndex[] {
  if (budget === Infinity) return entries;
  let [head, tail] = [0, entries.length];
  for (let spent = 0, turn = 0; head < tail && spent < budget; turn++) {
    const takesFromHead = turn % 4 === 3;
    const entry = entries[takesFromHead ? head++ : --tail]!;
    // Redaction shortens a huge entry, so no single one counts for more than a twentieth.
    spent += Math.min(log.text(entry).length, budget / 20);
  }
  return [...entries.slice(0, head), ...entries.slice(tail)];
}

/** A blank line ends a panic's message or a paragraph, which a note of a gap in its place would not. */
function withBlankLines(log: Log, entries: EntryIndex[]): EntryIndex[] {
  const isBlank = (index: EntryIndex) => {
    const { message, fields } = log.entry(index);
    // The trace's reader sees through a prefix that was left on the line.
    const isEmpty = cleanLines([{ entry: index, text: message }]).every(({ text }) => text === '');
    return isEmpty && [...fields.keys()].every((key) => key === '@module');
  };
  return entries.flatMap((entry, at) => {
    const gap = (entries[at + 1] ?? Infinity) - entry - 1;
    const between = gap > MAX_BLANK_LINES ? [] : Array.from({ length: gap }, (_, offset) => entry + 1 + offset);
    return between.every(isBlank) ? [entry, ...between] : [entry];
  });
}

export function trim(subject: Subject): Trimmed {
  const { log, analysis, failure, options } = subject;
  const trimmed: Trimmed = { entries: [], sections: [], notices: [] };
  const repeats = repeatedStacks(failure && analysis.traceback(failure));
  if (repeats.count > 0)
    trimmed.notices.push(
      `The trace is huge, so it leaves out ${plural(repeats.count, 'goroutine')} whose stack repeats another’s.`,
    );
  const claimed = new Set(repeats.entries);
  for (const id of Object.keys(SECTION_LABELS) as SectionId[]) {
    const { pick, budget } = SECTION_RULES[id];
    // The first piece of a split line stands for all of it, and the others begin in mid-value.
    const wanted = inOrder(pick(subject)).filter((entry) => !claimed.has(entry) && !log.isLaterPiece(entry));
    const kept = withinBudget(log, wanted, budget);
    for (const entry of kept) claimed.add(entry);
    if (kept.length > 0) trimmed.sections.push({ id, entries: kept.length });
    if (options.omit.includes(id)) continue;
    trimmed.entries = trimmed.entries.concat(kept);
    if (kept.length < wanted.length) {
      const dropped = plural(wanted.length - kept.length, 'entry', 'entries');
      trimmed.notices.push(`“${SECTION_LABELS[id]}” is long, so ${dropped} from its middle did not fit.`);
    }
  }
  return { ...trimmed, entries: withBlankLines(log, inOrder(trimmed.entries)) };
}
