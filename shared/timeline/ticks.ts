import { formatClock, formatCount } from '../text/format';
import { lengthOf, type Span } from './span';

const [SECOND, MINUTE, HOUR] = [1000, 60_000, 3_600_000];
const STEPS = [
  ...[1, 2, 5, 10, 20, 50, 100, 200, 500],
  ...[1, 2, 5, 10, 15, 30].map((count) => count * SECOND),
  ...[1, 2, 5, 10, 15, 30].map((count) => count * MINUTE),
];

function tickLabel(elapsed: number, step: number): string {
  const decimals = step < 10 ? 3 : step < 100 ? 2 : step < SECOND ? 1 : 0;
  if (elapsed < MINUTE) return `${(elapsed / SECOND).toFixed(decimals)} s`;
  const end = decimals > 0 ? 'hh:mm:ss.'.length + decimals : 'hh:mm:ss'.length;
  const minutes = formatClock(elapsed, 0).slice('hh:'.length, end);
  return elapsed < HOUR ? minutes.replace(/^0/, '') : `${formatCount(Math.floor(elapsed / HOUR))}:${minutes}`;
}

/** At most about `most` round times since `origin`, each labelled finely enough to differ from the next. */
export function ticksOf(view: Span, origin: number, most: number): { at: number; label: string }[] {
  const least = lengthOf(view) / Math.max(1, most);
  const step = STEPS.find((each) => each >= least) ?? HOUR * 2 ** Math.max(0, Math.ceil(Math.log2(least / HOUR)));
  const ticks = [];
  const first = Math.max(0, Math.ceil((view.start - origin) / step)) * step;
  for (let elapsed = first; origin + elapsed <= view.end; elapsed += step) {
    ticks.push({ at: origin + elapsed, label: tickLabel(elapsed, step) });
  }
  return ticks;
}
