import type { Call } from '../calls/call';
import { LEVELS } from '../log/entry';
import { quoteValue } from './query';
import { CALL_STATUSES, KEYS } from './terms';

const MAX_COMPLETIONS = 12;
export const COMMON_FIELDS = [
  'tf_req_id',
  'tf_rpc',
  'diagnostic_summary',
  'http.url',
  'http.response.body',
  'http.request.body',
];

export const VALUES = {
  level: ['>=warn', ...LEVELS.slice(1).toReversed()],
  rpc: (call) => call.rpc,
  type: (call) => call.resourceType,
  addr: (call) => call.address,
  provider: (call) => call.provider,
  call: (call) => call.requestId?.slice(0, 8) ?? null,
  status: ['5xx', '4xx', '2xx', ...CALL_STATUSES],
  duration: ['>100ms', '>2s', '>1m'],
} satisfies Record<keyof typeof KEYS, string[] | ((call: Call) => string | null)>;

/** Whole queries that finish the last term of this one. */
export function complete(query: string, calls: () => Call[]): string[] {
  const [term, key, typed] = /(?<=^-?|\s-?)(?!-)(?:(\w+):)?(\S*)$/.exec(query) ?? [];
  if (term === undefined || typed === undefined) return [];
  const before = query.slice(0, query.length - term.length);
  const options = key ? valuesOf(key, typed, calls).map((value) => `${key}:${quoteValue(value)} `) : keysFor(typed);
  return options.filter((option) => option.trim() !== term).map((option) => before + option);
}

function keysFor(typed: string): string[] {
  const keys = [...Object.keys(KEYS), ...(typed ? COMMON_FIELDS : [])];
  return keys.filter((key) => key.startsWith(typed)).map((key) => `${key}:`);
}

function valuesOf(key: string, typed: string, calls: () => Call[]): string[] {
  if (!Object.hasOwn(VALUES, key)) return [];
  const source = VALUES[key as keyof typeof VALUES];
  const wanted = typed.toLowerCase();
  const found = new Set<string>();
  for (const value of Array.isArray(source) ? source : calls().map(source)) {
    if (value?.toLowerCase().includes(wanted) && found.add(value).size === MAX_COMPLETIONS) break;
  }
  return [...found];
}
