import type { Call, CallStatus } from '../calls/call';
import { parseProvider } from '../calls/providers';
import type { Run } from '../calls/run';
import { InputError } from '../limits';
import { LEVELS } from '../log/entry';
import { escapeRegExp } from '../text/escape-regexp';
import { matchesAt } from '../text/match';
import type { TextPattern } from './line-matcher';

export type Term =
  | { kind: 'text'; pattern: TextPattern }
  /** `sure` proves a match on its own. Otherwise an entry that holds both `key` and `value` is parsed to find out. */
  | { kind: 'field'; name: string; sure: TextPattern; key: TextPattern; value: TextPattern }
  /** A bit for each level. */
  | { kind: 'level'; levels: number }
  | { kind: 'call'; test(call: Call, run: Run): boolean; isOneCall?: boolean; testLogger?(logger: string): boolean }
  | { kind: 'http'; test(status: number): boolean };

export const CALL_STATUSES = ['ok', 'error', 'panicked', 'suspect', 'cut-off', 'open'] satisfies CallStatus[];
const UNIT_MS: Record<string, number> = { ms: 1, s: 1000, m: 60_000, h: 3_600_000 };
const COMPARISONS: Record<string, (left: number, right: number) => boolean> = {
  '>': (left, right) => left > right,
  '>=': (left, right) => left >= right,
  '<': (left, right) => left < right,
  '<=': (left, right) => left <= right,
  '=': (left, right) => left === right,
};

/** The keys with a meaning of their own. Any other names a log field. */
export const KEYS = {
  level(value) {
    const { compare, operand } = comparison(value, '=');
    const wanted = (LEVELS as readonly string[]).indexOf(operand.toLowerCase().replace('warning', 'warn'));
    if (wanted < 1) throw new InputError(`level: takes ${LEVELS.slice(1).join(', ')}, as in level:>=warn.`);
    const levels = LEVELS.reduce((bits, _, code) => (code > 0 && compare(code, wanted) ? bits | (1 << code) : bits), 0);
    return { kind: 'level', levels };
  },
  rpc: (value) => nameTerm(wholeName(value), 'rpc'),
  type: (value) => nameTerm(wholeName(value), 'resourceType'),
  // An address also stands for what lies within it, and may leave out its module.
  addr: (value) => nameTerm(globTest(value, /(?:^|\.)/, /(?:$|[.[])/), 'address'),
  provider(value) {
    const fits = wholeName(value);
    const testLogger = (logger: string) => fits(parseProvider(logger)?.name ?? '');
    return { ...nameTerm(fits, 'provider'), testLogger };
  },
  call(value) {
    const position = /^#(\d+)$/.exec(value)?.[1];
    const test = (call: Call) => (position ? call.index === Number(position) : !!call.requestId?.startsWith(value));
    return { kind: 'call', test, isOneCall: true };
  },
  status(value) {
    if (CALL_STATUSES.includes(value as CallStatus)) return { kind: 'call', test: (call) => call.status === value };
    const { compare, operand } = comparison(value, '=');
    if (/^[1-5]xx$/i.test(operand))
      return { kind: 'http', test: (status) => compare(Math.floor(status / 100), Number(operand[0])) };
    if (/^\d{3}$/.test(operand)) return { kind: 'http', test: (status) => compare(status, Number(operand)) };
    throw new InputError(`status: takes an HTTP status such as 404 or 5xx, or one of ${CALL_STATUSES.join(', ')}.`);
  },
  duration(value) {
    const { compare, operand } = comparison(value, '>=');
    const [, amount, unit] = /^(\d+(?:\.\d+)?)(ms|s|m|h)$/.exec(operand) ?? [];
    if (!unit) throw new InputError('duration: takes a time in ms, s, m or h, as in duration:>2s.');
    const limit = Number(amount) * UNIT_MS[unit]!;
    // With no clock, a call's start and end are only its place in the order.
    return { kind: 'call', test: (call, run) => run.axis === 'time' && compare(call.end - call.start, limit) };
  },
} satisfies Record<string, (value: string) => Term>;

export function termFor(key: string, value: string): Term {
  return Object.hasOwn(KEYS, key) ? KEYS[key as keyof typeof KEYS](value) : fieldTerm(key, value);
}

export const textTerm = (text: string): Term => ({ kind: 'text', pattern: literal(text) });

/** Core quotes an address on some lines, and JSON does so again. Its key is found however often that escaped it. */
export function bareTerm(text: string): Term {
  if (!text.includes('["')) return textTerm(text);
  const source = text.split(/\\*"/).map(escapeRegExp).join(String.raw`\\*"`);
  return { kind: 'text', pattern: { source, ignoreCase: literal(text).ignoreCase } };
}

/** Lower-case text matches in any case; one capital makes it exact. */
function literal(text: string): TextPattern {
  const ignoreCase = text === text.toLowerCase() && text !== text.toUpperCase();
  return { source: escapeRegExp(text), ignoreCase, literal: ignoreCase ? undefined : text };
}

function fieldTerm(name: string, text: string): Term {
  const value = literal(text === '*' ? '' : text);
  const key = { source: `[ "]${escapeRegExp(name)}(?:=|":)`, ignoreCase: false };
  // Text such as an ARN or a URL looks like a field and its value, so it is also looked for as written.
  const sure = {
    ignoreCase: value.ignoreCase,
    source: `${key.source} ?"?${value.source}|${escapeRegExp(name)}:${value.source}`,
  };
  return { kind: 'field', name, sure, key, value };
}

function comparison(value: string, fallback: string) {
  const operator = /^(?:[<>]=?|=)/.exec(value)?.[0];
  return { compare: COMPARISONS[operator ?? fallback]!, operand: value.slice(operator?.length ?? 0) };
}

function nameTerm(fits: (name: string) => boolean, property: 'rpc' | 'resourceType' | 'address' | 'provider') {
  return { kind: 'call', test: (call: Call) => call[property] !== null && fits(call[property]) } as const;
}

const wholeName = (glob: string) => globTest(glob, /^/, /$/);

/** The parts between stars are found one after another, so that no query can make this backtrack. */
function globTest(glob: string, before: RegExp, after: RegExp): (name: string) => boolean {
  const parts = glob.split('*').map(escapeRegExp);
  const edged = parts.map(
    (part, at) =>
      `${at === 0 && part ? before.source : ''}${part}${at === parts.length - 1 && part ? after.source : ''}`,
  );
  const patterns = edged.map((source) => new RegExp(source, 'gi'));
  return (name) => {
    let from = 0;
    for (const pattern of patterns) {
      if (!matchesAt(pattern, name, from)) return false;
      from = pattern.lastIndex;
    }
    return true;
  };
}
