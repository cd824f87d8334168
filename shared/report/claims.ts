import type { Failure } from '../diagnosis/failure';
import { ALIAS, type Replacement } from './alias';
import { escaped } from './redact/encodings';

export interface Counterpart {
  /** As the trimmed log's analysis has it. */
  found: Failure;
  /** The same, less each claim that the whole log does not make. */
  claimed: Failure;
  /** What the two logs disagree on. */
  differences: string[];
}

const VERDICT_PARTS = {
  kind: 'kind of failure',
  provider: 'provider',
  rpc: 'RPC',
  resourceType: 'resource type',
  address: 'resource',
  requestId: 'request',
  signature: 'signature',
} as const;
type VerdictKey = keyof typeof VERDICT_PARTS;

/**
 * Finds a failure of the whole log again among those of the trimmed one. With other calls trimmed away, a suspect
 * may look proven, or the wrong resource may be the only one left.
 */
export function findCounterpart(
  original: Failure,
  failures: Failure[],
  replacements: Replacement[],
): Counterpart | null {
  const values = new Map(replacements.map(({ alias, value }) => [alias, value]));
  const restored = (address: string) => address.replace(ALIAS, (alias) => escaped(values.get(alias) ?? alias));
  const agrees = (failure: Failure, key: VerdictKey) => (failure[key] && restored(failure[key])) === original[key];
  // A word that the user hides may be part of a function's name, and so of the signature.
  const hidesWords = replacements.some(({ kind }) => kind === 'word');
  const keys = (Object.keys(VERDICT_PARTS) as VerdictKey[]).filter((key) => key !== 'signature' || !hidesWords);
  const same = failures.find((failure) => keys.every((key) => agrees(failure, key)));
  const found = same ?? failures.find(({ kind }) => kind === original.kind) ?? failures[0];
  if (!found) return null;

  const claimed = { ...found };
  const unfinished = new Map(original.unfinishedChanges.map((change) => [change.address, change]));
  claimed.unfinishedChanges = found.unfinishedChanges.flatMap((change) => {
    const whole = unfinished.get(restored(change.address));
    return whole ? { ...whole, address: change.address, id: whole.id && change.id } : [];
  });
  if (!same) claimed.collateral = [];
  if (found.address && !agrees(found, 'address')) Object.assign(claimed, { address: null, suspectAddresses: [] });
  if (found.requestId && found.requestId !== original.requestId)
    Object.assign(claimed, { requestId: null, call: null });
  return { found, claimed, differences: keys.filter((key) => !agrees(found, key)).map((key) => VERDICT_PARTS[key]) };
}
