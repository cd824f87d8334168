import { AXIS_HEIGHT, HEADING_HEIGHT } from '#shared/timeline/rows';
import { ticksOf } from '#shared/timeline/ticks';
import { type Point, type Scene, xOf } from '../scene';
import type { Surface } from './palette';

const PIXELS_PER_TICK = 90;
const EXITED = 'plugin exited';

export function paintAxis({ context, palette, width, height }: Surface, scene: Scene): void {
  context.fillStyle = palette.muted;
  if (scene.run.axis === 'order') {
    context.fillText(
      'Order, not time: no call was logged with its time. Later calls are further right.',
      14,
      AXIS_HEIGHT / 2,
    );
    return;
  }
  for (const { at, label } of ticksOf(scene.view, scene.run.start, width / PIXELS_PER_TICK)) {
    const x = Math.round(xOf(scene, at));
    context.fillStyle = palette.grid;
    context.fillRect(x, 4, 1, height);
    context.fillStyle = palette.muted;
    if (x + 5 + context.measureText(label).width < width) context.fillText(label, x + 5, AXIS_HEIGHT / 2 + 1);
  }
}

export function paintExits(surface: Surface, scene: Scene): void {
  const { context, palette, width } = surface;
  const { groups } = scene.rows;
  let labelled = Number.NEGATIVE_INFINITY;
  for (const exit of scene.run.exits) {
    const x = Math.round(xOf(scene, exit.at));
    if (x < 0 || x > width) continue;
    const group = groups.find(({ provider }) => provider === exit.provider);
    const top = Math.max(AXIS_HEIGHT, (group?.top ?? 0) - scene.scrollTop);
    const bottom = (group?.bottom ?? scene.rows.height) - scene.scrollTop;
    if (bottom <= top) continue;
    context.fillStyle = palette.dangerMark;
    context.fillRect(x, top, 1.5, bottom - top + 2);

    if (Math.abs(x - labelled) < labelLength(surface, EXITED)) continue;
    labelled = x;
    paintLineLabel(surface, EXITED, palette.danger, { x, y: top });
  }
}

/** Across every provider, since all are told to stop. */
export function paintInterrupt(surface: Surface, scene: Scene): void {
  if (scene.interrupt === null) return;
  const { context, palette, width } = surface;
  const x = Math.round(xOf(scene, scene.interrupt));
  if (x < 0 || x > width) return;
  context.fillStyle = palette.warning;
  context.fillRect(x, AXIS_HEIGHT, 1.5, scene.rows.height - scene.scrollTop - AXIS_HEIGHT);
  paintLineLabel(surface, 'interrupted', palette.warning, { x, y: AXIS_HEIGHT });
}

const labelLength = ({ context }: Surface, label: string) => context.measureText(label).width + 12;

/** Beside the top of an upright line, on the side that has room. */
function paintLineLabel(surface: Surface, label: string, colour: string, { x, y }: Point): void {
  const { context, palette, width } = surface;
  const length = labelLength(surface, label);
  const left = x + length > width ? x - length : x + 2;
  context.fillStyle = palette.background;
  context.fillRect(left, y + 3, length, HEADING_HEIGHT - 6);
  context.fillStyle = colour;
  context.fillText(label, left + 5, y + HEADING_HEIGHT / 2);
}

/** Veils what lies outside the range. */
export function paintRange({ context, palette, width, height }: Surface, scene: Scene): void {
  if (!scene.range) return;
  const edge = (position: number) => Math.max(-2, Math.min(width + 2, Math.round(xOf(scene, position))));
  const [left, right] = [edge(scene.range.start), edge(scene.range.end)];
  context.globalAlpha = 0.5;
  context.fillStyle = palette.background;
  context.fillRect(0, AXIS_HEIGHT, left, height);
  context.fillRect(right, AXIS_HEIGHT, width - right, height);
  context.globalAlpha = 0.22;
  context.fillStyle = palette.focus;
  context.fillRect(left, 0, right - left, AXIS_HEIGHT);
  context.globalAlpha = 1;
  context.fillRect(left, 0, 1, height);
  context.fillRect(right, 0, 1, height);
}
