import type { Call } from '../calls/call';
import { soleValue, unique } from '../collections';
import { nearest } from '../text/nearest';
import { COMMON_FIELDS, VALUES } from './completions';
import { TOKEN } from './query';
import { KEYS } from './terms';

const KNOWN_KEYS = [...Object.keys(KEYS), ...COMMON_FIELDS];
const SYNONYMS = new Map([
  ['address', 'addr'],
  ['resource', 'addr'],
  ['severity', 'level'],
  ['lvl', 'level'],
  ['method', 'rpc'],
  ['code', 'status'],
]);

/** For a query that found nothing: the same with its mistyped keys and names put right, or null if it has none. */
export function correct(query: string, calls: () => Call[]): string | null {
  const corrected = query.replace(TOKEN, (term, ...rest) => {
    const { minus = '', key, quoted, bare } = rest.at(-1) as Partial<Record<string, string>>;
    if (!key) return term;
    if (key === 'addr' && bare && isUnproven(bare, calls)) return `${minus}${bare}`;
    const meant = SYNONYMS.get(key.toLowerCase()) ?? nearest(key, KNOWN_KEYS) ?? key;
    return `${minus}${meant}:${quoted ?? correctName(meant, bare!, calls)}`;
  });
  return corrected === query ? null : corrected;
}

/** `addr:` finds only calls that are proven to be the resource's. Where there are none, lines may still name it. */
function isUnproven(address: string, calls: () => Call[]): boolean {
  return !address.includes('*') && !calls().some(KEYS.addr(address).test);
}

function correctName(key: string, typed: string, calls: () => Call[]): string {
  if (key !== 'rpc' && key !== 'type' && key !== 'provider') return typed;
  const names = unique(calls().map(VALUES[key])).filter((name) => name !== null);
  const isBegun = (name: string) => name.toLowerCase().startsWith(typed.toLowerCase());
  const meant = typed.includes('*') ? undefined : (nearest(typed, names) ?? soleValue(names.filter(isBegun)));
  // These names match in any case, so that is no mistake.
  return meant && meant.toLowerCase() !== typed.toLowerCase() ? meant : typed;
}
