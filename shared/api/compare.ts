import type { CallIndex } from '../calls/call';
import type { CallChange } from '../compare/calls';
import type { ResourceIdentity, ResourceReplies } from '../compare/replies';

/** Each tab has its own engine, so the window carries what one run came to over to the other. */
export interface CompareApi {
  /** Whether the log is a bundle's, so that what it lacks is no difference. */
  isTrimmed(): boolean;
  /** One string, which the window passes on without the cost of unpacking half a million calls. */
  callDigest(run: number): string;
  /** How a run differs from the earlier one that `digest` stands for. */
  callChanges(run: number, digest: string): CallChange[];
  resourceReplies(run: number, call: CallIndex): ResourceReplies | null;
  /** The replies for the resource that another run's `resourceReplies` named. */
  counterpartReplies(run: number, identity: ResourceIdentity): ResourceReplies | null;
}
