import { getOrInsert } from '../collections';
import { LEVELS, type Origin } from '../log/entry';
import { MARKER_RULES } from '../log/markers';
import { execAt } from '../text/match';

/** A row of `MARKER_RULES`, made ready for the scan. */
export interface CompiledRule {
  row: number;
  pattern: RegExp;
  startsRun: boolean;
  /** The position of a byte that every match has, or -1. Looking at it spares most messages the pattern. */
  probeAt: number;
  probeByte: number;
}

export interface MarkerMatch {
  rule: CompiledRule;
  /** The pattern's group 1, or empty. */
  value: string;
}

/** The rules worth trying on a message, at the `slotOf` its level and first byte. */
export type RuleTable = (CompiledRule[] | undefined)[];

export const slotOf = (level: number, firstByte: number): number => level * 256 + firstByte;

const tables = new Map<Origin, RuleTable>();

export const ruleTableOf = (origin: Origin): RuleTable => getOrInsert(tables, origin, buildTable);

/** False where no rule can fit the message from `start` to `end`. */
export function mayMatch(rules: CompiledRule[], text: string, start: number, end: number): boolean {
  for (let at = 0; at < rules.length; at++) if (passesProbe(rules[at]!, text, start, end)) return true;
  return false;
}

export function firstMatch(rules: CompiledRule[], message: string): MarkerMatch | null {
  for (let at = 0; at < rules.length; at++) {
    const rule = rules[at]!;
    const found = passesProbe(rule, message, 0, message.length) && execAt(rule.pattern, message, 0);
    if (found) return { rule, value: found[1] ?? '' };
  }
  return null;
}

const passesProbe = ({ probeAt, probeByte }: CompiledRule, text: string, start: number, end: number) =>
  probeAt < 0 || (start + probeAt < end && text.charCodeAt(start + probeAt) === probeByte);

function buildTable(origin: Origin): RuleTable {
  const rules = MARKER_RULES.flatMap((rule, row) => {
    if (rule.origin !== origin) return [];
    const lead = leadOf(rule.pattern);
    const probeAt = lead.trimEnd().length - 1;
    const compiled = {
      row,
      probeAt,
      probeByte: lead.charCodeAt(probeAt) || 0,
      pattern: new RegExp(rule.pattern, `${rule.pattern.flags}y`),
      startsRun: rule.kind === 'run-start',
    };
    return [{ compiled, level: 'level' in rule ? rule.level : null, firstByte: lead ? lead.charCodeAt(0) : null }];
  });
  const table: RuleTable = new Array(slotOf(LEVELS.length, 0));
  for (const [code, level] of LEVELS.entries()) {
    const atLevel = rules.filter((rule) => (rule.level ?? level) === level);
    const fitting = (firstByte: number | null) => {
      const found = atLevel.filter((rule) => rule.firstByte === null || rule.firstByte === firstByte);
      return found.length ? found.map((rule) => rule.compiled) : undefined;
    };
    table.fill(fitting(null), slotOf(code, 0), slotOf(code + 1, 0));
    for (const { firstByte } of atLevel) if (firstByte !== null) table[slotOf(code, firstByte)] = fitting(firstByte);
  }
  return table;
}

const ESCAPE_OR_CLASS = /\\.|\[(?:\\.|[^\]])*\]/g;
const INNERMOST_GROUP = /\([^()]*\)/g;
/** Plain or escaped characters, none of them optional. */
const LITERAL_START = /^(?:(?:[\w :]|\\\W)(?![?*{]))*/;

/** The text that every match begins with, as far as the pattern's source plainly shows it. */
function leadOf({ source, flags }: RegExp): string {
  let outsideGroups = source.replace(ESCAPE_OR_CLASS, '');
  while (outsideGroups.includes('(')) outsideGroups = outsideGroups.replace(INNERMOST_GROUP, '');
  if (flags.includes('i') || outsideGroups.includes('|')) return '';
  return LITERAL_START.exec(source)![0].replaceAll('\\', '');
}
