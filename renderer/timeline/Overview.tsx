import { type PointerEvent, useRef, useState } from 'react';
import type { TimelineOutline } from '#shared/api/timeline';
import type { Run } from '#shared/calls/run';
import { between, covers, middleOf, shifted } from '#shared/timeline/span';
import { useTab } from '../state/tab';
import { hasTypedQuery } from '../state/tab-state';
import { useEngine } from '../state/use-engine';
import { useSize } from '../ui/use-size';
import { Canvas } from './Canvas';
import { followDrag, pointIn } from './drag';
import { paintOverview } from './paint/overview';
import { positionOf, xOf } from './scene';
import styles from './Timeline.module.css';
import type { Viewport } from './use-viewport';

const HIT_BUCKETS = 600;
const HANDLE_REACH = 4;
const CURSORS = { start: 'ew-resize', end: 'ew-resize', inside: 'grab', outside: 'crosshair' };

/** The whole run in a strip: its phases, its load, search hits, and the view as a frame to move or resize. */
export function Overview({ run, outline, viewport }: { run: Run; outline: TimelineOutline; viewport: Viewport }) {
  const ref = useRef<HTMLDivElement>(null);
  const size = useSize(ref);
  const [cursor, setCursor] = useState<string>();
  const range = useTab((tab) => tab.range);
  const search = useTab((tab) => (hasTypedQuery(tab) ? tab.search : null));
  const hits = useEngine((engine) => (search ? engine.hitDensity(run.index, HIT_BUCKETS) : []), [run.index, search]);
  const { view, bounds } = viewport;
  const scale = { view: bounds, width: size.width };

  function partAt(x: number): keyof typeof CURSORS {
    const [left, right] = [xOf(scale, view.start), xOf(scale, view.end)];
    if (covers(view, bounds) || x < left - HANDLE_REACH || x > right + HANDLE_REACH) return 'outside';
    if (right - left < 4 * HANDLE_REACH) return 'inside';
    if (x < left + HANDLE_REACH) return 'start';
    return x > right - HANDLE_REACH ? 'end' : 'inside';
  }

  function press(event: PointerEvent<HTMLDivElement>) {
    if (event.button !== 0) return;
    const { x } = pointIn(event.currentTarget, event);
    const [part, pressed] = [partAt(x), positionOf(scale, x)];
    followDrag(event, {
      move(to) {
        const position = positionOf(scale, to.x);
        if (part === 'inside') viewport.show(shifted(view, position - pressed));
        else viewport.show(between({ start: view.end, end: view.start, outside: pressed }[part], position));
      },
      click: () => viewport.show(shifted(view, pressed - middleOf(view))),
    });
  }

  const phases = [...new Set(run.phases.map((phase) => phase.name))].join(', ');
  const { extent, load, interrupt } = outline;
  const scene = { run, bounds, extent, load, interrupt, hits: hits ?? [], view, range };
  return (
    <div
      ref={ref}
      role="img"
      aria-label={`Overview of the run${phases && `: ${phases}`}`}
      className={styles.overview}
      style={{ cursor }}
      onPointerDown={press}
      onPointerMove={(event) => setCursor(CURSORS[partAt(pointIn(event.currentTarget, event).x)])}
      onDoubleClick={viewport.fit}
    >
      <Canvas {...size} paint={(surface) => paintOverview(surface, scene)} />
    </div>
  );
}
