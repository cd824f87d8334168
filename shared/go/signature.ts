import { commonPanic } from './common-panics';
import { isOwn } from './ownership';
import type { OwnedSite } from './stack-rpc';
import { CUT_MARK, type Traceback } from './traceback';

/** Enough to tell two callers of one helper apart, and few enough to be there in a paste that is cut short. */
const FUNCTIONS_IN_SIGNATURE = 2;

/**
 * A fingerprint from the kind of panic and the program's innermost functions. It leaves out what differs between
 * versions and machines: line numbers, paths, closure numbers, and the values in the message.
 */
export function stackSignature({ kind, message }: Traceback, sites: readonly OwnedSite[]): string | null {
  const named = sites.filter((site) => site.name && !site.name.endsWith(CUT_MARK) && site.owner !== 'runtime');
  const own = named.filter((site) => isOwn(site.owner));
  // Wrappers round every resource come and go between versions.
  const specific = own.filter((site) => !/intercept|wrap/i.test(site.name));
  const chosen = [specific, own, named].find((list) => list.length > 0) ?? [];
  const names = [...new Set(chosen.map((site) => `${site.packagePath.split('/').at(-1)}.${plainName(site.name)}`))];
  const phrase = commonPanic(message)?.phrase;
  if (!names.length) return null;
  return fnv1a([kind, phrase ?? '', ...names.slice(0, FUNCTIONS_IN_SIGNATURE)].join('\n'));
}

/** A function's name without closure numbers, type parameters or the receiver's brackets. */
export function plainName(name: string): string {
  return name.replace(/\[\.\.\.\]|[(*)]|\.(?:func|gowrap|deferwrap)?\d+(?=\.|$)|-(?:fm|range\d+)/g, '');
}

function fnv1a(text: string): string {
  let hash = 0xcbf29ce484222325n;
  for (const character of text) hash = BigInt.asUintN(64, (hash ^ BigInt(character.codePointAt(0)!)) * 0x100000001b3n);
  return hash.toString(16).padStart(16, '0').slice(0, 12);
}
