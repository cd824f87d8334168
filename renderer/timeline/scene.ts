import type { PlacedCall } from '#shared/api/timeline';
import type { CallIndex } from '#shared/calls/call';
import type { Run } from '#shared/calls/run';
import type { Bar } from '#shared/timeline/bars';
import { isBlamed } from '#shared/timeline/lanes';
import { AXIS_HEIGHT, HEADING_HEIGHT, lanesBetween, type Rows, topOfLane } from '#shared/timeline/rows';
import type { Segment } from '#shared/timeline/segments';
import { lengthOf, type Span } from '#shared/timeline/span';
import type { Box } from './paint/bar';

/** All that the lanes show at one moment. Painting and pointing both work from it, so they agree. */
export interface Scene {
  run: Run;
  view: Span;
  width: number;
  height: number;
  rows: Rows;
  scrollTop: number;
  /** By lane. They may have been made for an earlier view. */
  bars: ReadonlyMap<number, Bar[]>;
  selected: PlacedCall | null;
  selectedExchange: number | null;
  /** The call that the verdict names. */
  culprit: CallIndex | null;
  interrupt: number | null;
  range: Span | null;
}

export interface Point {
  x: number;
  y: number;
}

export interface Hit {
  bar: Bar;
  lane: number;
  segment: Segment | undefined;
}

type Scale = Pick<Scene, 'view' | 'width'>;

/** In a thinner bar, exchanges would run through the label, so only those that matter are drawn. */
export const SEGMENTED_HEIGHT = 18;
/** How far up from a bar's bottom edge the pointer finds its exchanges. */
const SEGMENT_REACH = 6;
/** How far beside a thin bar the pointer still finds it. */
const REACH = 3;

export const xOf = ({ view, width }: Scale, position: number) => ((position - view.start) / lengthOf(view)) * width;
export const positionOf = ({ view, width }: Scale, x: number) => view.start + (x / width) * lengthOf(view);

/** Null where the lane is collapsed. A box stops just outside the view, however far its bar goes on. */
export function boxOf(scene: Scene, lane: number, bar: Span & Pick<Bar, 'status'>): Box | null {
  const top = topOfLane(scene.rows, lane);
  if (top === null) return null;
  const gap = Math.round((scene.rows.laneHeight - 10) / 3.4);
  const x = Math.round(Math.max(-20, xOf(scene, bar.start)));
  const right = Math.round(Math.min(scene.width + 20, xOf(scene, bar.end)));
  const width = Math.max(right - x - 1, isBlamed(bar) ? 5 : 3);
  return { x, y: top - scene.scrollTop + Math.floor(gap / 2), width, height: scene.rows.laneHeight - gap };
}

export function hitAt(scene: Scene, { x, y }: Point): Hit | null {
  const [lane] =
    y < AXIS_HEIGHT + HEADING_HEIGHT ? [] : lanesBetween(scene.rows, y + scene.scrollTop, y + scene.scrollTop);
  if (lane === undefined) return null;
  const distanceTo = (span: Span) => Math.max(0, xOf(scene, span.start) - x, x - xOf(scene, span.end));
  const [bar] = (scene.bars.get(lane) ?? [])
    .filter((each) => distanceTo(each) <= REACH)
    .sort((a, b) => Number(isBlamed(b)) - Number(isBlamed(a)) || distanceTo(a) - distanceTo(b));
  if (!bar) return null;
  const box = boxOf(scene, lane, bar)!;
  const isOnSegments = box.height >= SEGMENTED_HEIGHT && y >= box.y + box.height - SEGMENT_REACH;
  return { bar, lane, segment: isOnSegments ? bar.segments?.find((each) => distanceTo(each) <= 1) : undefined };
}
