import type { EntryIndex } from './entry';

/** What a provider logged under one `tf_req_id`. It knows no resource address. */
export interface Request {
  id: string;
  /** The wire name, as in `tf_rpc`. */
  rpc: string | null;
  resourceType: string | null;
  /** The logger of its first entry, or `tf_provider_addr` where that names no provider binary. */
  source: string;
  firstEntry: EntryIndex;
  lastEntry: EntryIndex;
  /** Times of the first and last entry, by the provider's own clock where it is logged. NaN with no clock. */
  start: number;
  end: number;
  /** The `Step` bits that were logged. */
  steps: number;
}

export const Step = {
  /** `Received request`, which is then the first entry. */
  received: 1,
  /** `Received downstream response` or `Error from downstream`. Older providers log neither. */
  responded: 2,
  /** `Served request`. */
  served: 4,
  /** `Served request` was written from runtime/panic.go. */
  unwound: 8,
} as const;
