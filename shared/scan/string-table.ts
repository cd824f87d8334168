import { NEWLINE } from '../log/ascii';
import { enlarged } from './columns';

/** Enough for most blocks, for the same reason as a column's first capacity. */
const [FIRST_BYTES, FIRST_SLOTS] = [2 ** 20, 2 ** 15];
const FNV_PRIME = 0x01000193;

/**
 * Numbers the byte strings of one block. A `Map` would do, but it hashes a slice in V8's runtime and keeps the slice's
 * whole window alive, which slows the scan by a sixth.
 */
export class StringTable {
  /** Number 0 is the empty string. */
  size = 1;
  /** Each string behind a newline, then room for the next. */
  private bytes = new Uint8Array(FIRST_BYTES);
  /** Where each string ends, and its hash. */
  private ends = new Uint32Array(FIRST_SLOTS);
  private hashes = new Uint32Array(FIRST_SLOTS);
  /** Open addressing: a string's number, or 0 where free. */
  private slots = new Int32Array(FIRST_SLOTS);

  /** The bytes are copied as they are hashed, and that copy is kept if the string proves new. */
  intern(text: string): number {
    const { length } = text;
    if (length === 0) return 0;
    const start = this.ends[this.size - 1]! + 1;
    if (start + length > this.bytes.length) this.bytes = enlarged(this.bytes, start + length);
    const { bytes, slots, hashes } = this;
    let hash = 0;
    for (let at = 0; at < length; at++) {
      const byte = text.charCodeAt(at);
      bytes[start + at] = byte;
      hash = Math.imul(hash ^ byte, FNV_PRIME);
    }
    // The high bits are the better mixed.
    hash >>>= 2;
    let slot = hash & (slots.length - 1);
    for (let number = slots[slot]!; number !== 0; number = slots[slot]!) {
      if (hashes[number] === hash && this.equals(number, start, length)) return number;
      slot = (slot + 1) & (slots.length - 1);
    }
    bytes[start - 1] = NEWLINE;
    this.ends[this.size] = start + length;
    hashes[this.size] = hash;
    slots[slot] = this.size;
    if (++this.size * 2 > slots.length) this.grow();
    return this.size - 1;
  }

  /** Empties the table. The bytes are valid until the next string is added. */
  take(): Uint8Array {
    const joined = this.bytes.subarray(0, this.ends[this.size - 1]);
    this.size = 1;
    this.slots.fill(0);
    return joined;
  }

  private equals(number: number, start: number, length: number): boolean {
    const { bytes } = this;
    const from = this.ends[number - 1]! + 1;
    if (this.ends[number]! - from !== length) return false;
    for (let at = 0; at < length; at++) if (bytes[from + at] !== bytes[start + at]) return false;
    return true;
  }

  private grow(): void {
    this.ends = enlarged(this.ends);
    this.hashes = enlarged(this.hashes);
    const slots = new Int32Array(this.slots.length * 2);
    for (let number = 1; number < this.size; number++) {
      let slot = this.hashes[number]! & (slots.length - 1);
      while (slots[slot] !== 0) slot = (slot + 1) & (slots.length - 1);
      slots[slot] = number;
    }
    this.slots = slots;
  }
}
