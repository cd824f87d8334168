import { SPACE } from '../log/ascii';
import { stripColour } from '../log/colour';
import { JSON_FORM } from '../log/header';
import { firstLineOfJson, jsonValueAt, jsonValueEnd } from '../log/json-line';
import { MARKER_RULES } from '../log/markers';
import { matchesAt } from '../text/match';
import { firstMatch, type MarkerMatch, mayMatch, type RuleTable, ruleTableOf, slotOf } from './marker-rules';
import type { ScannedEntry } from './scanned-entry';

/** No marker needs more of a message, and a cap keeps every pattern cheap on a huge line. */
const MARKER_REACH = 4096;

const CONSOLE_RULES = ruleTableOf('console');
/** Few lines of foreign text are markers, and one pattern says so sooner than each rule in turn. */
const ANY_CONSOLE_RULE = new RegExp(
  MARKER_RULES.flatMap(({ origin, pattern }) => (origin === 'console' ? pattern.source : [])).join('|'),
  'y',
);

export function findConsoleMarker(text: string, start: number, end: number): MarkerMatch | null {
  if (start >= end) return null;
  const line = stripColour(text.slice(start, Math.min(end, start + MARKER_REACH)));
  const rules = CONSOLE_RULES[slotOf(0, line.charCodeAt(0))];
  return rules && matchesAt(ANY_CONSOLE_RULE, line, 0) ? firstMatch(rules, line) : null;
}

/** @param isSplit Then the message may be the start of a JSON record, which go-plugin did not decode. */
export function findRecordMarker(entry: ScannedEntry, table: RuleTable, isSplit: boolean): MarkerMatch | null {
  const { text } = entry;
  let start = entry.messageStart;
  let end = entry.messageEnd;
  if (isSplit && text.startsWith('{"@', start)) {
    const piece = text.slice(start, end);
    const messageAt = Math.max(0, jsonValueAt(piece, '@message'));
    end = start + jsonValueEnd(piece, messageAt);
    start += messageAt;
  }
  const rules = table[slotOf(entry.level, start < end ? text.charCodeAt(start) : 0)];
  if (!rules || !mayMatch(rules, text, start, end)) return null;
  // A copy from a terminal pads its lines.
  while (end > start && text.charCodeAt(end - 1) === SPACE) end--;
  const message = text.slice(start, Math.min(end, start + MARKER_REACH));
  return firstMatch(rules, entry.form === JSON_FORM ? firstLineOfJson(message) : message);
}
