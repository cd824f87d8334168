import { bisect } from '#shared/bisect';
import { ALIAS } from '#shared/report/alias';

export interface Span {
  start: number;
  text: string;
  /** The whole alias, of which a search hit may cover only a part. */
  alias: string | null;
  isRevealed: boolean;
  isHit: boolean;
}

type Range = [start: number, end: number];

function rangesOf(line: string, needle: string): Range[] {
  const ranges: Range[] = [];
  for (let at = needle ? line.indexOf(needle) : -1; at >= 0; at = line.indexOf(needle, at + needle.length)) {
    ranges.push([at, at + needle.length]);
  }
  return ranges;
}

/** The ranges are in order, and do not overlap. */
function covering(ranges: Range[], position: number): Range | undefined {
  const range = ranges[bisect(ranges.length, (at) => ranges[at]![1] > position)];
  return range && range[0] <= position ? range : undefined;
}

/** Upper and lower case are alike. A search for `REDACTED_1` does not find `REDACTED_12`. */
export function hitsIn(line: string, search: string): Range[] {
  if (search === '') return [];
  const isAlias = search.match(ALIAS)?.[0] === search;
  return rangesOf(line.toLowerCase(), search.toLowerCase()).filter(
    ([, end]) => !isAlias || !/\d/.test(line[end] ?? ''),
  );
}

/** A line, cut wherever its marks change. */
export function spansOf(line: string, search: string, revealed: string[]): Span[] {
  const aliases = [...line.matchAll(ALIAS)].map(({ 0: alias, index }): Range => [index, index + alias.length]);
  const shown = revealed.map((value) => rangesOf(line, value));
  const hits = hitsIn(line, search);
  const cuts = [...new Set([0, line.length, ...[aliases, ...shown, hits].flat(2)])].sort((a, b) => a - b);
  return cuts.slice(0, -1).map((start, at) => {
    const alias = covering(aliases, start);
    const text = line.slice(start, cuts[at + 1]);
    return {
      start,
      text,
      alias: alias ? line.slice(...alias) : null,
      isRevealed: shown.some((ranges) => covering(ranges, start)),
      isHit: covering(hits, start) !== undefined,
    };
  });
}
