import { type Bar, barOf, labelOf } from '#shared/timeline/bars';
import { isBlamed } from '#shared/timeline/lanes';
import { AXIS_HEIGHT, HEADING_HEIGHT, headingTop, lanesBetween } from '#shared/timeline/rows';
import { overlaps } from '#shared/timeline/span';
import { boxOf, type Scene, SEGMENTED_HEIGHT, xOf } from '../scene';
import { paintAxis, paintExits, paintInterrupt, paintRange } from './axis';
import { type Box, coloursOf, paintCrowd, paintFlag, paintLabel, paintShape, SHAPED_WIDTH } from './bar';
import type { Surface } from './palette';

/** A wider bar shows enough of its own label to need no flag. */
const FLAGGED_WIDTH = 90;
const DIMMED_ALPHA = 0.22;

/** Along the bar's foot: a faint line for a reply, a thick one for a refusal, dots while none has come. */
function paintSegments(surface: Surface, scene: Scene, bar: Bar, box: Box): void {
  const { context, palette } = surface;
  const colours = coloursOf(surface, bar);
  const isTall = box.height >= SEGMENTED_HEIGHT;
  const y = box.y + box.height - (isTall ? 2 : 1);
  const alpha = context.globalAlpha;
  for (const { start, end, entry, outcome } of bar.segments ?? []) {
    const isSelected = entry === scene.selectedExchange;
    const isStressed = isSelected || outcome === 'failed';
    const right = Math.min(box.x + box.width - 2, Math.max(Math.round(xOf(scene, end)) - 1, xOf(scene, start) + 3));
    const left = Math.max(box.x + 2, Math.min(right - 2, Math.round(xOf(scene, start)) + 1));
    if (right <= left) continue;
    context.lineWidth = (isStressed ? 2 : 1) * (isTall ? 2 : 1);
    context.globalAlpha = isStressed ? alpha : alpha * 0.45;
    if (isSelected || bar.status === 'panicked') context.strokeStyle = colours.text;
    else context.strokeStyle = outcome === 'failed' ? palette.danger : colours.line;
    context.setLineDash(outcome === 'unanswered' ? [2, 3] : []);
    context.beginPath();
    context.moveTo(left, y);
    context.lineTo(right, y);
    context.stroke();
  }
  context.setLineDash([]);
  context.lineWidth = 1;
  context.globalAlpha = alpha;
}

/** For a call that the verdict names though it did not panic, such as one that hung. */
function paintBlame({ context, palette }: Surface, box: Box): void {
  context.beginPath();
  context.roundRect(box.x + 1, box.y + 1, Math.max(1, box.width - 2), box.height - 2, 2);
  context.strokeStyle = palette.dangerMark;
  context.lineWidth = 2;
  context.stroke();
  context.lineWidth = 1;
}

function paintBar(surface: Surface, scene: Scene, bar: Bar, box: Box): void {
  const { isDimmed } = bar;
  surface.context.globalAlpha = isDimmed ? DIMMED_ALPHA : 1;
  if (bar.count > 1 && box.width >= SHAPED_WIDTH) paintCrowd(surface, box, bar);
  else paintShape(surface, box, bar);
  if (bar.call === scene.culprit && bar.count === 1 && bar.status !== 'panicked') paintBlame(surface, box);
  if (bar.segments?.length) paintSegments(surface, scene, bar, box);
  surface.context.globalAlpha = 1;
  const colour = isDimmed ? surface.palette.muted : coloursOf(surface, bar).text;
  if (bar.label !== undefined) paintLabel(surface, box, bar, bar.label, colour);
}

/** Names a blamed call that is too narrow for its label. A lane has one flag at most, as a second would cover it. */
function paintFlagOf(surface: Surface, scene: Scene, lane: number): void {
  const { selected, culprit } = scene;
  const blamed = (scene.bars.get(lane) ?? []).filter(isBlamed);
  // A culprit that did not panic may have been merged with its neighbours.
  if (selected?.lane === lane && (selected.index === culprit || isBlamed(selected))) {
    blamed.push({ ...barOf(selected, false), label: labelOf(selected) });
  }
  const bar = blamed.findLast((each) => overlaps(each, scene.view));
  const box = bar && boxOf(scene, lane, bar);
  if (!box || box.width > FLAGGED_WIDTH || box.y < AXIS_HEIGHT + HEADING_HEIGHT) return;
  if (box.width < SHAPED_WIDTH) paintShape(surface, box, bar);
  paintFlag(surface, box, bar, bar.label ?? '');
}

function paintSelection(surface: Surface, scene: Scene): void {
  const { context, palette } = surface;
  const { selected } = scene;
  const bar = selected && barOf(selected, false);
  const box = bar && overlaps(bar, scene.view) && boxOf(scene, selected.lane, bar);
  if (!box) return;
  // It may have been merged with its neighbours.
  if (box.width < SHAPED_WIDTH) paintShape(surface, box, bar);
  context.beginPath();
  context.roundRect(box.x - 1.75, box.y - 1.75, box.width + 3.5, box.height + 3.5, 4);
  context.strokeStyle = palette.text;
  context.lineWidth = 1.5;
  context.stroke();
  context.lineWidth = 1;
}

export function paintLanes(surface: Surface, scene: Scene): void {
  const { context, width, height } = surface;
  paintAxis(surface, scene);
  context.save();
  context.beginPath();
  context.rect(0, AXIS_HEIGHT, width, height);
  context.clip();

  const lanes = lanesBetween(scene.rows, scene.scrollTop, scene.scrollTop + height);
  for (const lane of lanes) {
    for (const bar of scene.bars.get(lane) ?? []) {
      if (!overlaps(bar, scene.view)) continue;
      const box = boxOf(scene, lane, bar)!;
      paintBar(surface, scene, bar, box);
    }
  }
  // Lanes scroll away under their heading.
  context.fillStyle = surface.palette.background;
  for (const group of scene.rows.groups) {
    const top = headingTop(group, scene.scrollTop);
    if (top > group.top - scene.scrollTop) context.fillRect(0, top, width, HEADING_HEIGHT);
  }
  paintInterrupt(surface, scene);
  paintExits(surface, scene);
  for (const lane of lanes) paintFlagOf(surface, scene, lane);
  paintSelection(surface, scene);
  context.restore();
  paintRange(surface, scene);
}
