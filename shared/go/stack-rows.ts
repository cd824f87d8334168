import type { FrameRow, GoroutineRow, GroupRow } from '../api/goroutines';
import { OWNER_NAMES, shortFunction, shortPlace } from './frame-label';
import { framesOf, type GoroutineGroup } from './goroutine-groups';
import { isOwn, type Ownership } from './ownership';
import { readGoroutine } from './read-stack';
import { coreRpcName } from './rpc-names';
import { sourceUrl } from './source-url';
import type { Frame, Traceback } from './traceback';

/** A row that is built only when it is in the window, since a dump can have millions. */
export interface LazyRow {
  /** The entry of the first line that it stands for. */
  entry: number;
  build(): GoroutineRow;
}

export interface StackLayout {
  level: number;
  isOpen(key: string, frames: Frame[]): boolean;
}

const MEMBERS_NAMED = 8;

export function groupRow(group: GoroutineGroup, kind: Traceback['kind'], ownership: Ownership): GroupRow {
  const first = group.members[0]!;
  const { rpc, ownFrame, raisingFrame } = readGoroutine(first, ownership);
  const waits = group.members.map((member) => member.waitMinutes ?? 0).sort((a, b) => a - b);
  const top =
    ownFrame ??
    raisingFrame ??
    first.frames.findLast((frame) => !/\.(?:goexit|func\d+|gowrap\d+)$/.test(frame.function));
  const named = top ?? first.frames[0];
  const failed = kind === 'panic' ? 'panicked' : 'crashed';
  return {
    kind: 'group',
    count: group.members.length,
    id: first.id,
    state: first.state,
    waitMinutes: waits.at(-1) ? [waits[0]!, waits.at(-1)!] : null,
    top: named ? shortFunction(named) : '',
    rpc,
    mark: group.role === 'failing' ? failed : group.role === 'stuck' ? 'stuck' : null,
  };
}

/** The rows below an open group. Runs of frames that are not the program's own fold into one. */
export function stackRows(group: GoroutineGroup, ownership: Ownership, { level, isOpen }: StackLayout): LazyRow[] {
  const goroutine = group.members[0]!;
  const frames = framesOf(goroutine);
  const reading = group.role === 'failing' || group.role === 'stuck' ? readGoroutine(goroutine, ownership) : null;
  // With no header, the frames above these may be lost.
  const raised = group.role === 'failing' && goroutine.id !== null ? reading?.raisingFrame : null;
  const rows: LazyRow[] = [];

  const addNote = (key: string, text: () => string) => {
    const { entry } = goroutine;
    rows.push({
      entry,
      build: () => ({ kind: 'note', key: `${group.key}.${key}`, text: text(), level, open: null, entry }),
    });
  };
  const addFrame = (at: number, depth: number) => {
    const frame = frames[at]!;
    const roles = {
      raised: frame === raised,
      blamed: frame === reading?.ownFrame,
      isCreator: frame === goroutine.createdBy,
    };
    const { entry } = frame;
    rows.push({
      entry,
      build: () => ({
        ...frameRow(frame, ownership),
        ...roles,
        key: `${group.key}.${at}`,
        level: depth,
        open: null,
        entry,
      }),
    });
  };

  const isOwnFrame = (frame: Frame) => isOwn(ownership.ownerOf(frame));
  const lead =
    raised ?? (frames.some(isOwnFrame) ? null : frames.find((frame) => !frame.function.startsWith('runtime.')));
  const folds = (frame: Frame) => frame !== lead && !isOwnFrame(frame) && group.role !== 'runtime';

  if (group.members.length > 1) addNote('members', () => memberList(group));
  if (!frames.length) addNote('empty', () => 'The log holds no frames for it.');
  const { elided } = goroutine;
  for (let at = 0; at < frames.length; ) {
    let end = at + 1;
    while (end < frames.length && end !== elided?.at && folds(frames[at]!) && folds(frames[end]!)) end++;
    if (end - at === 1) addFrame(at, level);
    else {
      const run = frames.slice(at, end);
      const key = `${group.key}.fold${at}`;
      const open = isOpen(key, run);
      const { entry } = run[0]!;
      rows.push({ entry, build: () => ({ kind: 'fold', key, text: foldText(run, ownership), level, open, entry }) });
      for (let each = at; open && each < end; each++) addFrame(each, level + 1);
    }
    if (end === elided?.at) addNote('elided', () => `Go left out ${elided.count ?? 'more'} frames here.`);
    at = end;
  }
  return rows;
}

function frameRow(frame: Frame, { ownerOf, program }: Ownership): Omit<FrameRow, 'raised' | 'blamed' | 'isCreator'> {
  const owner = ownerOf(frame);
  return {
    kind: 'frame',
    name: shortFunction(frame),
    place: shortPlace(frame),
    full: [frame.function, frame.file && `${frame.file}:${frame.line}`].filter(Boolean).join('\n'),
    url: sourceUrl(frame, owner, program),
    owner,
  };
}

function foldText(frames: Frame[], { ownerOf }: Ownership): string {
  const owners = [...new Set(frames.map((frame) => OWNER_NAMES[ownerOf(frame)]))];
  const names = owners.length > 1 ? `${owners.slice(0, -1).join(', ')} and ${owners.at(-1)}` : owners[0];
  const handler = frames.map((frame) => /_Provider_(\w+)_Handler/.exec(frame.function)?.[1]).find(Boolean);
  return `${frames.length} ${names} frames${handler ? ` · ${coreRpcName(handler)} handler` : ''}`;
}

function memberList({ members }: GoroutineGroup): string {
  const ids = members.slice(0, MEMBERS_NAMED).map((member) => member.id ?? '?');
  const more = members.length - ids.length;
  return `goroutines ${ids.join(', ')}${more ? ` and ${more.toLocaleString('en')} more` : ''}`;
}
