import { execAt } from '../../text/match';
import type { Redaction } from './redaction';

/** What to write for some text, and where that text ends. */
export interface Rewrite {
  text: string;
  end: number;
}

/** One row in a table of rules for text. Rules are tried in order where a token begins, and the first to answer wins. */
export interface TextRule {
  /** Sticky. */
  pattern: RegExp;
  /** A string replaces the match, and null passes. With no `rewrite`, the match is harmless and stays. */
  rewrite?(match: RegExpExecArray, redaction: Redaction): string | Rewrite | null;
}

/** Joins pattern sources as alternatives. `^` and `$` match at each line. */
export const sticky = (...sources: string[]): RegExp => new RegExp(sources.join('|'), 'my');

export const endOf = (match: RegExpExecArray): number => match.index + match[0].length;

export function applyFirst(rules: readonly TextRule[], text: string, at: number, redaction: Redaction): Rewrite | null {
  for (const { pattern, rewrite } of rules) {
    const match = execAt(pattern, text, at);
    const result = match && (rewrite ? rewrite(match, redaction) : match[0]);
    if (match && result !== null) return typeof result === 'string' ? { text: result, end: endOf(match) } : result;
  }
  return null;
}

/**
 * Lines that were separate entries are redacted as one text and then get their headers back, so a rewrite must keep
 * the count of `\n`. It breaks a line of its own with `ADDED_BREAK`, and fills a line that it removed with `NO_LINE`.
 */
const ADDED_BREAK = '\v';
const NO_LINE = '\0';

export const inPlaceOf = (original: string, text: string): string =>
  text.replaceAll('\n', ADDED_BREAK) + `\n${NO_LINE}`.repeat(original.split('\n').length - 1);

/** The same, where the text has to stay joined to what follows it. */
export const atEndOf = (original: string, text: string): string =>
  `${NO_LINE}\n`.repeat(original.split('\n').length - 1) + text;

/** The lines that stand for one line of rewritten text. */
export const linesFor = (line: string): string[] =>
  line === NO_LINE ? [] : line.replace(NO_LINE, '').split(ADDED_BREAK);
