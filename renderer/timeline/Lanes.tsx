import { type KeyboardEvent, useEffect, useEffectEvent, useId, useMemo, useState } from 'react';
import type { TimelineOutline } from '#shared/api/timeline';
import type { Run } from '#shared/calls/run';
import { formatElapsed } from '#shared/text/format';
import { AXIS_HEIGHT } from '#shared/timeline/rows';
import type { Span } from '#shared/timeline/span';
import { useTab, useTabStore } from '../state/tab';
import { Canvas } from './Canvas';
import { pointIn } from './drag';
import { handleKey } from './keys';
import { Providers } from './Providers';
import { paintLanes } from './paint/lanes';
import { handleDoubleClick, handleMenu, handlePress, handleWheel } from './pointer';
import { SelectedCall } from './SelectedCall';
import { boxOf, hitAt, type Point, type Scene } from './scene';
import styles from './Timeline.module.css';
import { type Tip, Tooltip } from './Tooltip';
import { useBars } from './use-bars';
import { useRows } from './use-rows';
import { useSelection } from './use-selection';
import type { Viewport } from './use-viewport';

export interface LanesProps {
  run: Run;
  outline: TimelineOutline;
  viewport: Viewport;
  /** Told whether any bar shows a failed exchange, which the legend then explains. */
  onHttpErrors(areShown: boolean): void;
}

/** What the tooltip follows. */
type Attention = Point | 'selection' | null;

function tipFor(scene: Scene, attention: Attention): Tip | null {
  if (attention === 'selection') {
    const box = scene.selected && boxOf(scene, scene.selected.lane, scene.selected);
    return box && { call: scene.selected!.index, count: 1, x: Math.max(0, box.x), y: box.y + box.height / 2 };
  }
  const hit = attention && hitAt(scene, attention);
  return hit && { call: hit.bar.call, count: hit.bar.count, segment: hit.segment, ...attention };
}

function cursorFor(attention: Attention, tip: Tip | null): string {
  if (!attention || attention === 'selection') return 'grab';
  if (attention.y < AXIS_HEIGHT) return 'col-resize';
  return tip ? 'pointer' : 'grab';
}

function describeView({ run, view, interrupt }: Scene): string {
  const keys = 'Arrow keys select a call; plus and minus zoom.';
  if (run.axis === 'order') return `The axis is order, not time. ${keys}`;
  const stop = interrupt === null ? '' : ` Interrupted at ${formatElapsed(interrupt - run.start)}.`;
  return `Showing ${formatElapsed(view.start - run.start)} to ${formatElapsed(view.end - run.start)}.${stop} ${keys}`;
}

/** The axis and the lanes. To a screen reader they are a list whose one option is the selected call. */
export function Lanes({ run, outline, viewport, onHttpErrors }: LanesProps) {
  const id = useId();
  const store = useTabStore();
  const range = useTab((tab) => tab.range);
  const [sketched, sketch] = useState<Span | null>(null);
  const [attention, setAttention] = useState<Attention>(null);
  const rows = useRows(outline.groups);
  const selection = useSelection(run.index, outline.to >= run.to, viewport, rows);
  const { selected, selectedExchange, culprit } = selection;

  const shown = { run, view: viewport.view, ...rows.size, rows: rows.rows, scrollTop: rows.scrollTop };
  const bars = useBars(shown);
  const scene: Scene = {
    ...shown,
    bars,
    selected,
    selectedExchange,
    culprit,
    interrupt: outline.interrupt,
    range: sketched ?? range,
  };
  const controls = { scene, store, viewport, rows, selection };
  const tip = tipFor(scene, attention);
  const optionId = `${id}-${selected?.index}`;

  const hasHttpErrors = useMemo(
    () => [...bars.values()].flat().some((bar) => bar.segments?.some(({ outcome }) => outcome === 'failed')),
    [bars],
  );
  useEffect(() => onHttpErrors(hasHttpErrors), [onHttpErrors, hasHttpErrors]);

  // React's own wheel handlers are passive, and could not keep the lanes from scrolling.
  const onWheel = useEffectEvent((event: WheelEvent) => {
    setAttention(null);
    handleWheel(event, controls);
  });
  useEffect(() => {
    const element = rows.scroller.current!;
    element.addEventListener('wheel', onWheel, { passive: false });
    return () => element.removeEventListener('wheel', onWheel);
  }, [rows.scroller]);

  function onKeyDown(event: KeyboardEvent): void {
    if (handleKey(event, controls)) setAttention(event.key.startsWith('Arrow') && !event.shiftKey ? 'selection' : null);
  }

  return (
    <div ref={rows.scroller} className={styles.scroller} onScroll={rows.onScroll}>
      <div style={{ height: Math.max(scene.rows.height, scene.height) }}>
        <div className={styles.stage} style={{ height: scene.height }}>
          <div
            role="listbox"
            aria-label="gRPC calls"
            aria-describedby={id}
            aria-activedescendant={selected ? optionId : undefined}
            tabIndex={0}
            className={styles.lanes}
            style={{ cursor: cursorFor(attention, tip) }}
            onKeyDown={onKeyDown}
            onBlur={() => setAttention(null)}
            onPointerDown={(event) => handlePress(event, controls, sketch)}
            onPointerMove={(event) => setAttention(event.buttons ? null : pointIn(event.currentTarget, event))}
            onPointerLeave={() => setAttention(null)}
            onDoubleClick={(event) => handleDoubleClick(event, controls)}
            onContextMenu={(event) => handleMenu(event, controls)}
          >
            <Canvas width={scene.width} height={scene.height} paint={(surface) => paintLanes(surface, scene)} />
            {selected && <SelectedCall key={optionId} id={optionId} call={selected} scene={scene} />}
          </div>
          <Providers
            run={run}
            rows={scene.rows}
            scrollTop={scene.scrollTop}
            onToggle={rows.toggle}
            reveal={rows.reveal}
          />
        </div>
      </div>
      <p id={id} hidden>
        {describeView(scene)}
      </p>
      {tip && <Tooltip run={run} tip={tip} over={rows.scroller} />}
    </div>
  );
}
