export type Column = Uint8Array | Uint16Array | Uint32Array;

/** Enough for most blocks. Pages that are never written cost nothing, and the first growth makes V8 compile the scan again. */
const FIRST_CAPACITY = 2 ** 16;

/** A copy with room for twice `length` values. */
export function enlarged<Values extends Column | Float64Array>(values: Values, length = values.length): Values {
  const larger = new (values.constructor as new (length: number) => Values)(2 * length);
  larger.set(values);
  return larger;
}

/** A growing column of whole numbers, reused from block to block. */
export class ColumnBuilder {
  values = new Uint32Array(FIRST_CAPACITY);
  length = 0;

  push(value: number): void {
    if (this.length === this.values.length) this.values = enlarged(this.values);
    this.values[this.length++] = value;
  }

  /** Empties the builder into the narrowest array that holds `largest`. */
  take(largest: number): Column {
    if (largest < 2 ** 8) return this.takeBytes();
    return largest < 2 ** 16 ? new Uint16Array(this.drain()) : this.drain().slice();
  }

  takeBytes(): Uint8Array {
    return new Uint8Array(this.drain());
  }

  private drain(): Uint32Array {
    const filled = this.values.subarray(0, this.length);
    this.length = 0;
    return filled;
  }
}

/** A Float32 holds whole milliseconds exactly up to here, some four and a half hours. */
const EXACT_FLOAT32 = 2 ** 24;

/** A growing column of times, in which NaN means none. Each is kept relative to the first. */
export class TimeColumnBuilder {
  private values = new Float64Array(FIRST_CAPACITY);
  private length = 0;
  private base = Number.NaN;
  private fitsFloat32 = true;

  push(time: number): void {
    if (this.length === this.values.length) this.values = enlarged(this.values);
    this.base = Number.isNaN(this.base) ? time : this.base;
    const relative = time - this.base;
    if (Math.abs(relative) > EXACT_FLOAT32) this.fitsFloat32 = false;
    this.values[this.length++] = relative;
  }

  take(): { timeBase: number; times: Float32Array | Float64Array } {
    const filled = this.values.subarray(0, this.length);
    const taken = { timeBase: this.base, times: this.fitsFloat32 ? new Float32Array(filled) : filled.slice() };
    this.length = 0;
    this.base = Number.NaN;
    this.fitsFloat32 = true;
    return taken;
  }
}
