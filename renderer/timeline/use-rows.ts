import { useCallback, useLayoutEffect, useMemo, useRef, useState } from 'react';
import type { LaneGroup } from '#shared/timeline/lanes';
import { AXIS_HEIGHT, groupOfLane, HEADING_HEIGHT, placeRows, topOfLane } from '#shared/timeline/rows';
import { toggled } from '../state/toggled';
import { useKept } from '../state/use-kept';
import { useSize } from '../ui/use-size';

/** The vertical side of the timeline: which providers are folded, and how far it is scrolled. */
export function useRows(groups: LaneGroup[]) {
  const scroller = useRef<HTMLDivElement>(null);
  const size = useSize(scroller);
  const [collapsed, setCollapsed] = useKept<ReadonlySet<string | null>>('folded providers', new Set());
  const [scrollTop, setScrollTop] = useKept('timeline scroll', 0);
  const [wanted, setWanted] = useState<{ lane: number } | null>(null);
  const rows = useMemo(() => placeRows(groups, collapsed, size.height), [groups, collapsed, size.height]);

  const scrollTo = useCallback((top: number) => void scroller.current?.scrollTo({ top }), []);
  const reveal = useCallback(
    (top: number, bottom: number) => {
      const { scrollTop: now, clientHeight } = scroller.current!;
      scrollTo(Math.min(Math.max(now, bottom - clientHeight), top - AXIS_HEIGHT));
    },
    [scrollTo],
  );
  const toggle = useCallback((provider: string | null) => {
    setCollapsed((before) => toggled(before, provider));
  }, []);

  // Back to where the lanes were left, once they have their height.
  const isMeasured = size.height > 0;
  useLayoutEffect(() => scrollTo(scrollTop), [isMeasured]);

  // A lane has its place only once its provider is unfolded and the pane measured.
  useLayoutEffect(() => {
    if (!wanted || !isMeasured) return;
    const group = groupOfLane(rows.groups, wanted.lane);
    if (group?.isCollapsed) return toggle(group.provider);
    const top = topOfLane(rows, wanted.lane) ?? 0;
    // With a lane to spare on each side, where the pane is high enough for that.
    const room = size.height - AXIS_HEIGHT - HEADING_HEIGHT - rows.laneHeight;
    const spare = Math.max(0, Math.min(rows.laneHeight, room / 2));
    reveal(top - HEADING_HEIGHT - spare, top + rows.laneHeight + spare);
    setWanted(null);
  }, [wanted, rows, isMeasured, toggle, reveal]);

  return {
    scroller,
    size,
    rows,
    scrollTop,
    onScroll: () => setScrollTop(Math.round(scroller.current!.scrollTop)),
    scrollTo,
    scrollBy: (top: number) => scroller.current!.scrollBy({ top }),
    reveal,
    revealLane: (lane: number) => setWanted({ lane }),
    toggle,
  };
}

export type RowControls = ReturnType<typeof useRows>;
