import { Step } from '../log/request';
import { Clock } from '../log/time';
import { type ByteWindow, EMPTY_WINDOW, repeats } from '../text/bytes';
import { matchesAt } from '../text/match';
import type { ScannedEntry } from './scanned-entry';

/** What stands between a key and its value, in text or in JSON. */
const EQUALS = '(?:=|": ?")';
// Searching from the key's rarest letter is three times as fast as searching for the whole key.
const [ID_KEY_HEAD, ID_KEY_TAIL] = [' tf_re', 'q_id'];
const ID_KEY = new RegExp(`[ "]tf_req_id${EQUALS}`, 'y');

/** Finds the `tf_req_id` of entries. They must come in order, so that no byte is searched twice. */
export class IdFinder {
  private window = EMPTY_WINDOW;
  /** Where the tail of the next key may be. */
  private nextTail = -1;
  /** A key earlier in the window, which the next most likely repeats. */
  private keyAt = -1;
  private keyLength = 0;

  beginWindow(window: ByteWindow): void {
    this.window = window;
    this.nextTail = -1;
    this.keyAt = -1;
  }

  /** Where the entry has its id, or -1. */
  find({ text, start, end }: ScannedEntry): number {
    for (let from = start; ; from = this.nextTail + 1) {
      if (this.nextTail < from) {
        const found = text.indexOf(ID_KEY_TAIL, from);
        this.nextTail = found < 0 ? text.length : found;
      }
      if (this.nextTail >= end) return -1;
      const keyAt = this.nextTail - ID_KEY_HEAD.length;
      if (this.keyAt >= 0 && repeats(this.window, keyAt, this.keyAt, this.keyLength)) return keyAt + this.keyLength;
      if (matchesAt(ID_KEY, text, keyAt)) {
        this.keyAt = keyAt;
        this.keyLength = ID_KEY.lastIndex - keyAt;
        return ID_KEY.lastIndex;
      }
    }
  }
}

export const UUID_LENGTH = 36;
const ID = new RegExp(String.raw`[\w-]+(?=[ "\r\n])|[\w-]{${UUID_LENGTH}}$`, 'y');

/** Null where the file ends in the middle of it. */
export const readId = (text: string, at: number): string | null =>
  matchesAt(ID, text, at) ? text.slice(at, ID.lastIndex) : null;

export const RPC_FIELD = new RegExp(String.raw`tf_rpc${EQUALS}(\w+)`);
export const TYPE_FIELD = new RegExp(
  String.raw`tf_(?:\w*resource|data_source|action|state_store)_type${EQUALS}([\w-]+)`,
);
export const PROVIDER_FIELD = new RegExp(String.raw`tf_provider_addr${EQUALS}([\w./-]+)`);

const OWN_TIME_FIELD = /timestamp(?:="?|": ?")(?=\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d.\d+[Z+-])/g;
/** The provider's own time is its last field, so this much of an entry's end holds it. */
const OWN_TIME_REACH = 56;
const clock = new Clock();

/** When the provider wrote the entry that ends at `end`. If it does not say, `relayTime`: when core passed it on. */
export function ownTime(text: string, end: number, relayTime: number): number {
  const tail = text.slice(Math.max(0, end - OWN_TIME_REACH), end);
  return matchesAt(OWN_TIME_FIELD, tail, 0) ? clock.read(tail, OWN_TIME_FIELD.lastIndex) : relayTime;
}

const RECEIVED = /Received request\b/y;
const RESPONDED = /Received downstream response|Error from downstream/y;
const SERVED = /Served request\b/y;

/** The `Step` that an entry's message announces, or 0. */
export function stepOf({ text, messageStart }: ScannedEntry): number {
  switch (text[messageStart]) {
    case 'R':
      if (matchesAt(RECEIVED, text, messageStart)) return Step.received;
      return matchesAt(RESPONDED, text, messageStart) ? Step.responded : 0;
    case 'E':
      return matchesAt(RESPONDED, text, messageStart) ? Step.responded : 0;
    case 'S':
      return matchesAt(SERVED, text, messageStart) ? Step.served : 0;
    default:
      return 0;
  }
}
