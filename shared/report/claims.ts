import type { Failure } from '../diagnosis/failure';
import { ALIAS, type Replacement } from './alias';
import { escaped } from './redact/encodings';

export interface Counterpart {
  /** As the trimmed log's analysis has it. */
  found: Failure;
  /** The same, less each claim that the whole log does not make. */
  claimed: Failure;
  isSameVerdict: boolean;
}

const VERDICT_KEYS = ['kind', 'provider', 'rpc', 'resourceType', 'requestId', 'signature'] as const;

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
  const isSameAddress = ({ address }: Failure) => (address && restored(address)) === original.address;
  const same = failures.find(
    (failure) => isSameAddress(failure) && VERDICT_KEYS.every((key) => failure[key] === original[key]),
  );
  const found = same ?? failures.find(({ kind }) => kind === original.kind) ?? failures[0];
  if (!found) return null;

  const claimed = { ...found };
  const unfinished = new Map(original.unfinishedChanges.map((change) => [change.address, change]));
  claimed.unfinishedChanges = found.unfinishedChanges.flatMap((change) => {
    const whole = unfinished.get(restored(change.address));
    return whole ? { ...whole, address: change.address, id: whole.id && change.id } : [];
  });
  if (!same) claimed.collateral = [];
  if (found.address && !isSameAddress(found)) Object.assign(claimed, { address: null, suspectAddresses: [] });
  if (found.requestId && found.requestId !== original.requestId)
    Object.assign(claimed, { requestId: null, call: null });
  return { found, claimed, isSameVerdict: same !== undefined };
}
