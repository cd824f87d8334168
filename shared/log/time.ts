import { COLON, DOT, isDigit, MINUS, PLUS, ZERO } from './ascii';

const MINUTE_MS = 60_000;

const twoDigits = (text: string, at: number) => (text.charCodeAt(at) - ZERO) * 10 + text.charCodeAt(at + 1) - ZERO;

/** Reads timestamps. It runs on every entry, so it allocates nothing and leaves its by-products in fields. */
export class Clock {
  /** The offset from UTC of the last timestamp read. */
  zoneMinutes = 0;
  private day = 0;
  private midnight = 0;

  /** Milliseconds since the epoch for `2025-03-04T10:00:00[.123…][Z|+0100|+01:00]`, with any separators. */
  read(text: string, at: number): number {
    const year = twoDigits(text, at) * 100 + twoDigits(text, at + 2);
    const month = twoDigits(text, at + 5);
    const date = twoDigits(text, at + 8);
    const day = (year * 100 + month) * 100 + date;
    if (day !== this.day) {
      this.day = day;
      this.midnight = Date.UTC(year, month - 1, date);
    }
    const seconds = (twoDigits(text, at + 11) * 60 + twoDigits(text, at + 14)) * 60 + twoDigits(text, at + 17);
    let milliseconds = 0;
    let next = at + 19;
    let char = text.charCodeAt(next);
    if (char === DOT) {
      for (let weight = 100; ; weight = (weight / 10) | 0) {
        char = text.charCodeAt(++next);
        if (!isDigit(char)) break;
        milliseconds += (char - ZERO) * weight;
      }
    }
    this.zoneMinutes = 0;
    if (char === PLUS || char === MINUS) {
      const minutesAt = next + (text.charCodeAt(next + 3) === COLON ? 4 : 3);
      this.zoneMinutes = (char === PLUS ? 1 : -1) * (twoDigits(text, next + 1) * 60 + twoDigits(text, minutesAt));
    }
    return this.midnight + seconds * 1000 + milliseconds - this.zoneMinutes * MINUTE_MS;
  }
}
