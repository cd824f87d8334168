import { isOwn } from './ownership';
import type { StackReading } from './read-stack';
import type { Frame, Goroutine, Traceback } from './traceback';

/** Goroutines in the same state with the same stack. */
export interface GoroutineGroup {
  key: string;
  members: Goroutine[];
  role: 'failing' | 'stuck' | 'serving' | 'own' | 'other' | 'runtime';
}

const ORDER: GoroutineGroup['role'][] = ['failing', 'stuck', 'serving', 'own', 'other', 'runtime'];

/** The failing goroutine is first and alone, then those that serve a call or run the program's own code. */
export function groupGoroutines({ goroutines }: Traceback, reading: StackReading): GoroutineGroup[] {
  const stuck = new Set(reading.stuck.map(({ goroutine }) => goroutine));
  const failing = reading.isDump ? null : reading.failing;

  function roleOf(goroutine: Goroutine): GoroutineGroup['role'] {
    if (goroutine === failing) return 'failing';
    if (stuck.has(goroutine)) return 'stuck';
    if (goroutine.frames.some((frame) => frame.function.includes('._Provider_'))) return 'serving';
    const frames = framesOf(goroutine);
    if (frames.some((frame) => frame.function !== 'main.main' && isOwn(reading.ownerOf(frame)))) return 'own';
    return frames.length && frames.every((frame) => /^(?:runtime|unique|os\/signal)\./.test(frame.function))
      ? 'runtime'
      : 'other';
  }

  const groups = new Map<string, GoroutineGroup>();
  for (const [position, goroutine] of goroutines.entries()) {
    const places = framesOf(goroutine).map((frame) => `${frame.function || frame.file}:${frame.line}`);
    const stack = goroutine === failing ? '' : `${goroutine.state}\n${places.join('\n')}`;
    const group = groups.get(stack);
    if (group) group.members.push(goroutine);
    else groups.set(stack, { key: `g${position}`, members: [goroutine], role: roleOf(goroutine) });
  }
  return [...groups.values()].sort(
    (a, b) => ORDER.indexOf(a.role) - ORDER.indexOf(b.role) || b.members.length - a.members.length,
  );
}

/** With the frame that started it. */
export function framesOf({ frames, createdBy }: Goroutine): Frame[] {
  return createdBy ? [...frames, createdBy] : frames;
}

/** A group in Go's own layout, less the arguments. */
export function groupText({ members }: GoroutineGroup): string {
  const { id, state, waitMinutes, frames, createdBy, elided } = members[0]!;
  const place = ({ file, line }: Frame) => (file ? `\n\t${file}:${line}` : '');
  const lines = frames.map((frame) => `${frame.function && `${frame.function}(...)`}${place(frame)}`.trimStart());
  if (elided) lines.splice(elided.at, 0, `...${elided.count ?? 'additional'} frames elided...`);
  if (createdBy) lines.push(`created by ${createdBy.function}${place(createdBy)}`);
  if (id !== null) lines.unshift(`goroutine ${id} [${state}${waitMinutes ? `, ${waitMinutes} minutes` : ''}]:`);
  if (members.length > 1) lines.push(`(and ${members.length - 1} more with this stack)`);
  return lines.join('\n');
}
