import { InputError } from '../limits';
import { bareTerm, type Term, termFor, textTerm } from './terms';

export interface Clause {
  term: Term;
  isNegated: boolean;
}

/** Quotes, a regular expression and an address's `["key"]` may hold spaces. Anything else ends at one. */
const QUOTED = String.raw`"(?:[^"\\]|\\.)*"`;
const REGEX = String.raw`/(?:[^/\\[]|\\.|\[(?:[^\]\\]|\\.)*\])+/[a-z]?(?=\s|$)`;
/** Such as `/[/`, whose last slash falls inside a class that is never closed. */
const BROKEN_REGEX = /^\/[^/]+\/i?$/;
const BARE = String.raw`(?:\[${QUOTED}\]|\S)+`;
export const TOKEN = new RegExp(
  String.raw`(?<minus>-(?=\S))?(?:(?<regex>${REGEX})|(?:(?<key>[@A-Za-z_][\w@.-]*):(?=\S))?(?:(?<quoted>${QUOTED})|(?<bare>${BARE})))`,
  'g',
);
const MAX_QUERY_LENGTH = 2000;

/** Splits a query into clauses, all of which an entry must meet. A bad query throws, saying what is wrong. */
export function parseQuery(query: string): Clause[] {
  if (query.length > MAX_QUERY_LENGTH) throw new InputError(`A query may have at most ${MAX_QUERY_LENGTH} characters.`);
  return Array.from(query.matchAll(TOKEN), ({ groups }) => {
    const { minus, regex, key, quoted, bare } = groups!;
    if (bare?.startsWith('"')) throw new InputError(`The quote before ${bare.slice(1) || 'the end'} is never closed.`);
    const value = quoted?.slice(1, -1).replace(/\\(["\\])/g, '$1') ?? bare ?? '';
    const written = regex ?? (!key && BROKEN_REGEX.test(bare ?? '') ? bare : undefined);
    const term = written ? regexTerm(written) : key ? termFor(key, value) : quoted ? textTerm(value) : bareTerm(value);
    return { term, isNegated: minus !== undefined };
  });
}

function regexTerm(written: string): Term {
  const end = written.lastIndexOf('/');
  const flag = written.slice(end + 1);
  if (flag !== '' && flag !== 'i') throw new InputError(`${written} has the flag "${flag}". The only flag is "i".`);
  try {
    return { kind: 'text', pattern: { source: new RegExp(written.slice(1, end)).source, ignoreCase: flag === 'i' } };
  } catch (error) {
    const cause = (error as Error).message.split(': ').at(-1)!.toLowerCase();
    throw new InputError(`${written} is not a valid regular expression: ${cause}.`);
  }
}

/** Writes a value so that a query reads it back whole. */
export function quoteValue(value: string): string {
  const isBare = /^[^\s"]/.test(value) && !/\s/.test(value.replace(new RegExp(String.raw`\[${QUOTED}\]`, 'g'), ''));
  return isBare ? value : `"${value.replace(/["\\]/g, '\\$&')}"`;
}
