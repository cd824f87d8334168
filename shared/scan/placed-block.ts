import { bisect } from '../bisect';
import type { EntryIndex, EntryRange } from '../log/entry';
import { type Request, Step } from '../log/request';
import type { Block } from './block';
import type { Column } from './columns';

/** A block with its place in the whole log. */
export class PlacedBlock {
  private split: string[] | null = null;

  constructor(
    readonly block: Block,
    readonly firstEntry: EntryIndex,
    /** How many lines of the scanned file come before it. */
    readonly linesBefore: number,
  ) {}

  get entryCount(): number {
    return this.block.offsets.length;
  }

  get strings(): string[] {
    this.split ??= this.block.strings.split('\n');
    return this.split;
  }

  /** The request id of an entry. */
  requestId(index: EntryIndex): string | null {
    const row = this.block.requestRows[index - this.firstEntry]!;
    return row === 0 ? null : this.strings[this.block.requests.ids[row - 1]!]!;
  }

  /** This block's part of each request whose first entry here is in the range. */
  requests(range: EntryRange): Request[] {
    const { ids, rpcs, types, sources, firstEntries, lastEntries, starts, ends, steps } = this.block.requests;
    const { strings, firstEntry } = this;
    const found: Request[] = [];
    for (let [row, end] = this.rowsIn(firstEntries, range); row < end; row++) {
      found.push({
        id: strings[ids[row]!]!,
        rpc: strings[rpcs[row]!] || null,
        resourceType: strings[types[row]!] || null,
        source: strings[sources[row]!]!,
        firstEntry: firstEntry + firstEntries[row]!,
        lastEntry: firstEntry + lastEntries[row]!,
        start: starts[row]!,
        end: ends[row]!,
        steps: steps[row]!,
      });
    }
    return found;
  }

  /** The ids of the requests in the range that may have begun in an earlier block. */
  resumedIds(range: EntryRange): string[] {
    const { ids, firstEntries, steps } = this.block.requests;
    const found: string[] = [];
    for (let [row, end] = this.rowsIn(firstEntries, range); row < end; row++) {
      if (!(steps[row]! & Step.received)) found.push(this.strings[ids[row]!]!);
    }
    return found;
  }

  /** The rows of the markers in the range that one of these rules made. */
  markerRows(wantedRules: readonly number[], range: EntryRange): number[] {
    const { entries, rules, rulesSeen } = this.block.markers;
    const rows: number[] = [];
    if (!wantedRules.some((rule) => rulesSeen[rule])) return rows;
    const isWanted = new Uint8Array(rulesSeen.length);
    for (const rule of wantedRules) isWanted[rule] = 1;
    for (let [row, end] = this.rowsIn(entries, range); row < end; row++)
      if (isWanted[rules[row]!] === 1) rows.push(row);
    return rows;
  }

  /** The first row of a sorted column of entries that is in the range, and the first that is past it. */
  private rowsIn(entries: Column, { from, to }: EntryRange): [number, number] {
    const before = (index: EntryIndex) => bisect(entries.length, (row) => this.firstEntry + entries[row]! >= index);
    return [before(from), before(to)];
  }
}
