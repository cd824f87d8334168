import type { Run } from '#shared/calls/run';
import { phasesOf } from '#shared/timeline/phases';
import { lengthOf, type Span } from '#shared/timeline/span';
import { xOf } from '../scene';
import type { Surface } from './palette';
import { fitText } from './text';

export interface OverviewScene {
  run: Run;
  /** What the strip's width stands for. */
  bounds: Span;
  /** What `load` covers. */
  extent: Span;
  load: readonly number[];
  /** In equal parts of the run. */
  hits: readonly number[];
  interrupt: number | null;
  view: Span;
  range: Span | null;
}

const PITCH = 3;
const LABEL_HEIGHT = 15;
const HIT_HEIGHT = 4;

/** The left edge and the highest value of each column of the strip, for values in equal parts of `from` to `to`. */
function columnsOf(values: readonly number[], from: number, to: number, width: number): [x: number, value: number][] {
  const partAt = (x: number) => Math.max(0, ((x - from) / (to - from)) * values.length);
  return Array.from({ length: Math.floor(width / PITCH) }, (_, column) => {
    const x = column * PITCH;
    return [x, Math.max(0, ...values.slice(Math.floor(partAt(x)), Math.ceil(partAt(x + PITCH))))];
  });
}

export function paintOverview({ context, palette, width, height }: Surface, scene: OverviewScene): void {
  const { run, extent, view } = scene;
  const x = (position: number) => xOf({ view: scene.bounds, width }, position);
  const [left, right] = [Math.round(x(view.start)), Math.round(x(view.end))];
  context.fillStyle = palette.background;
  context.fillRect(left, 0, right - left, height);

  for (const phase of phasesOf(run)) {
    context.fillStyle = palette.grid;
    context.fillRect(Math.round(x(phase.start)), 0, 1, height);
    const { text, isWhole } = fitText(context, palette.font, phase.name, x(phase.end) - x(phase.start) - 7);
    context.fillStyle = palette.muted;
    if (isWhole) context.fillText(text, x(phase.start) + 5, LABEL_HEIGHT / 2 + 2);
  }

  const peak = Math.max(1, ...scene.load);
  for (const [at, open] of columnsOf(scene.load, x(extent.start), x(extent.end), width)) {
    if (open === 0) continue;
    const tall = Math.max(2, Math.round((open / peak) * (height - LABEL_HEIGHT - 3)));
    const isInView = at + PITCH > left && at < right;
    context.globalAlpha = isInView ? 0.8 : 0.45;
    context.fillStyle = palette.kinds[isInView ? 'read' : 'other'].line;
    context.fillRect(at, height - tall, PITCH - 1, tall);
  }
  context.globalAlpha = 1;

  context.fillStyle = palette.hit;
  for (const [at, hits] of columnsOf(scene.hits, x(run.start), x(run.end), width)) {
    if (hits > 0) context.fillRect(at, height - HIT_HEIGHT, PITCH, HIT_HEIGHT);
  }
  if (scene.range) {
    context.fillStyle = palette.focus;
    context.fillRect(x(scene.range.start), 0, Math.max(2, (lengthOf(scene.range) / lengthOf(scene.bounds)) * width), 3);
  }
  context.fillStyle = palette.warning;
  if (scene.interrupt !== null) context.fillRect(Math.round(x(scene.interrupt)), 0, 2, height);
  context.fillStyle = palette.dangerMark;
  for (const exit of run.exits) context.fillRect(Math.round(x(exit.at)), 0, 2, height);

  if (right - left >= width) return;
  context.strokeStyle = palette.muted;
  context.beginPath();
  context.roundRect(left + 0.5, 0.5, Math.max(4, right - left - 1), height - 1, 2);
  context.stroke();
}
