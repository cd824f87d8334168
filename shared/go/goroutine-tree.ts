import type { GoroutineRow, GoroutineTreeSize, GoroutineView } from '../api/goroutines';
import { bisect } from '../bisect';
import type { EntryIndex } from '../log/entry';
import { framesOf, type GoroutineGroup } from './goroutine-groups';
import type { Ownership } from './ownership';
import { groupRow, type LazyRow, stackRows } from './stack-rows';
import type { Frame, Traceback } from './traceback';

/** A trace with the work done that no folding or filtering changes. */
export interface GroupedTrace {
  traceback: Traceback;
  ownership: Ownership;
  groups: GoroutineGroup[];
}

const RUNTIME_KEY = 'runtime';

/** One view of a trace as a list of rows. It keeps only where each group starts. */
export class GoroutineTree {
  readonly size: GoroutineTreeSize;
  readonly matching: GoroutineGroup[];
  /** Null stands for the heading of the runtime's groups. */
  private readonly shown: (GoroutineGroup | null)[];
  private readonly starts: number[] = [];
  private readonly runtime: GoroutineGroup[];
  private readonly toggled: Set<string>;
  private readonly words: string[];

  constructor(
    private readonly trace: GroupedTrace,
    private readonly view: GoroutineView,
  ) {
    this.toggled = new Set(view.toggled);
    this.words = view.filter.toLowerCase().split(/\s+/).filter(Boolean);
    this.matching = this.words.length ? trace.groups.filter((group) => this.matches(group)) : trace.groups;
    this.runtime = this.matching.filter((group) => group.role === 'runtime');
    const others = this.matching.slice(0, this.matching.length - this.runtime.length);
    this.shown = this.runtime.length ? [...others, null, ...(this.isRuntimeOpen() ? this.runtime : [])] : others;

    let rows = 0;
    for (const group of this.shown) {
      this.starts.push(rows);
      rows += this.rowsOf(group).length;
    }
    const goroutines = trace.traceback.goroutines.length;
    this.size = { goroutines, groups: trace.groups.length, matching: countMembers(this.matching), rows };
  }

  rows(from: number, to: number): GoroutineRow[] {
    const rows: GoroutineRow[] = [];
    const first = Math.max(0, bisect(this.starts.length, (at) => this.starts[at]! > from) - 1);
    for (let at = first; at < this.shown.length && this.starts[at]! < to; at++) {
      const start = this.starts[at]!;
      for (const row of this.rowsOf(this.shown[at]!).slice(Math.max(0, from - start), to - start))
        rows.push(row.build());
    }
    return rows;
  }

  rowOf(entry: EntryIndex): number | null {
    const { entries, goroutines } = this.trace.traceback;
    if (entries[bisect(entries.length, (at) => entries[at]! >= entry)] !== entry) return null;
    const goroutine = goroutines.findLast((each) => each.entry <= entry);
    const group = goroutine && this.matching.find(({ members }) => members.includes(goroutine));
    if (!group) return null;
    const at = this.shown.indexOf(group);
    if (at < 0) return this.starts[this.shown.indexOf(null)]!;
    const isFrame = (row: LazyRow) => row.entry > goroutine.entry && row.entry <= entry;
    return (
      this.starts[at]! + (goroutine === group.members[0] ? Math.max(0, this.rowsOf(group).findLastIndex(isFrame)) : 0)
    );
  }

  private rowsOf(group: GoroutineGroup | null): LazyRow[] {
    if (!group) return [this.runtimeHeading()];
    const { traceback, ownership } = this.trace;
    const { key } = group;
    const { entry } = group.members[0]!;
    const level = group.role === 'runtime' ? 2 : 1;
    const open = this.isOpen(key, this.words.length > 0 || (group === this.trace.groups[0] && level === 1));
    const heading = {
      entry,
      build: () => ({ ...groupRow(group, traceback.kind, ownership), key, level, open, entry }),
    };
    if (!open) return [heading];
    const isOpen = (fold: string, frames: Frame[]) =>
      this.isOpen(
        fold,
        this.words.some((word) => frames.some((frame) => holds(frame, word))),
      );
    return [heading, ...stackRows(group, ownership, { level: level + 1, isOpen })];
  }

  private runtimeHeading(): LazyRow {
    const { entry } = this.runtime[0]!.members[0]!;
    const count = countMembers(this.runtime);
    const groups = this.runtime.length > 1 ? ` in ${this.runtime.length} groups` : '';
    const text = `${count.toLocaleString('en')} runtime ${count === 1 ? 'goroutine' : 'goroutines'}${groups}`;
    return {
      entry,
      build: () => ({ kind: 'section', key: RUNTIME_KEY, text, level: 1, open: this.isRuntimeOpen(), entry }),
    };
  }

  private isRuntimeOpen(): boolean {
    return this.isOpen(RUNTIME_KEY, this.words.length > 0 || this.runtime.length === this.matching.length);
  }

  private isOpen(key: string, byDefault: boolean): boolean {
    const open = this.view.base === 'default' ? byDefault : this.view.base === 'expanded';
    return open !== this.toggled.has(key);
  }

  private matches({ members }: GoroutineGroup): boolean {
    const first = members[0]!;
    const frames = framesOf(first);
    return this.words.every(
      (word) =>
        first.state.toLowerCase().includes(word) ||
        frames.some((frame) => holds(frame, word)) ||
        (/^\d+$/.test(word) && members.some(({ id }) => id === Number(word))),
    );
  }
}

/** A bare number is a goroutine's id, and would otherwise match every version and line. */
function holds(frame: Frame, word: string): boolean {
  return !/^\d+$/.test(word) && `${frame.function} ${frame.file}:${frame.line}`.toLowerCase().includes(word);
}

function countMembers(groups: GoroutineGroup[]): number {
  return groups.reduce((sum, { members }) => sum + members.length, 0);
}
