import { bisect } from '../bisect';
import type { Call } from '../calls/call';
import type { Run } from '../calls/run';
import { labelOf } from './bars';
import { barEnd } from './lanes';
import { hull, lengthOf, type Span } from './span';

/** A subject shorter than this has no width worth keeping, and is shown among its neighbours instead. */
const INSTANT = 5;
const NEIGHBOURS = 12;
/** A little over what a bar needs for its label. */
const pixelsFor = (call: Call) => 40 + 6.9 * labelOf(call).length;
/** Shares of the view: the least and most that the subject takes, and what is left after it for the exit's label. */
const [LEAST_SHARE, MOST_SHARE, SHARE_AFTER] = [0.3, 0.66, 0.14];

/** A view, `width` pixels wide, in which `subjects` can be read, with what led up to them and the exit that followed. */
export function frameOf(subjects: readonly Call[], calls: readonly Call[], exits: Run['exits'], width: number): Span {
  const subject = hull(subjects.map((call) => ({ start: call.start, end: barEnd(call) })));
  const shareForLabel = Math.min(MOST_SHARE, Math.max(LEAST_SHARE, pixelsFor(subjects[0]!) / width));
  let length = lengthOf(subject) / (subjects.length > 1 ? MOST_SHARE : shareForLabel);
  if (lengthOf(subject) < INSTANT) {
    const position = bisect(calls.length, (at) => calls[at]!.start >= subject.start);
    const sinceEarlier = subject.end - calls[Math.max(0, position - NEIGHBOURS)]!.start;
    length = Math.max(length, INSTANT, Math.min(sinceEarlier, 20 * INSTANT));
  }
  const exit = exits.find(({ at }) => at >= subject.end && at - subject.start < length * (1 - SHARE_AFTER));
  const end = (exit?.at ?? subject.end) + length * SHARE_AFTER;
  return { start: end - length, end };
}
