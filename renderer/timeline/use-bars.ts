import type { Bar } from '#shared/timeline/bars';
import { lanesBetween } from '#shared/timeline/rows';
import { lengthOf } from '#shared/timeline/span';
import { useTab } from '../state/tab';
import { hasTypedQuery } from '../state/tab-state';
import { useEngine } from '../state/use-engine';
import type { Scene } from './scene';

/** Requests are rounded outwards to tiles, so that most frames of a pan or a zoom need no new answer. */
const TILE_WIDTH = 256;
const TILE_HEIGHT = 96;
const LEVELS_PER_DOUBLING = 2;
const NO_BARS = new Map<number, Bar[]>();

type ShownPart = Pick<Scene, 'run' | 'view' | 'width' | 'height' | 'rows' | 'scrollTop'>;

/** The bars in and around the view, by lane. Until an answer comes, the one before it serves. */
export function useBars({ run, view, width, height, rows, scrollTop }: ShownPart): ReadonlyMap<number, Bar[]> {
  const dims = useTab(hasTypedQuery);
  const search = useTab((tab) => (dims ? tab.search : null));

  const level = Math.round(Math.log2(lengthOf(view) / Math.max(1, width)) * LEVELS_PER_DOUBLING);
  const tile = 2 ** (level / LEVELS_PER_DOUBLING) * TILE_WIDTH;
  const [first, last] = [Math.floor(view.start / tile) - 1, Math.ceil(view.end / tile) + 1];
  const top = (Math.floor(scrollTop / TILE_HEIGHT) - 1) * TILE_HEIGHT;
  const lanes = lanesBetween(rows, top, top + height + 3 * TILE_HEIGHT);

  const answer = useEngine(
    async (engine) => {
      if (width === 0) return NO_BARS;
      const span = { start: first * tile, end: last * tile, width: (last - first) * TILE_WIDTH };
      const bars = await engine.timelineBars({ run: run.index, ...span, lanes, dims });
      return new Map(lanes.map((lane, at) => [lane, bars[at]!]));
    },
    [run.index, level, first, last, lanes.join(), dims, search],
  );
  return answer ?? NO_BARS;
}
