import { bisect } from '../bisect';
import { getOrInsert } from '../collections';
import { type PrintedLevel, printedLevels } from '../console/printed-levels';
import type { Analysed } from '../http/exchanges';
import type { EntryIndex } from '../log/entry';
import { levelOf, SPLIT } from '../scan/block';
import type { IndexedLog } from '../scan/indexed-log';
import type { PlacedBlock } from '../scan/placed-block';
import { execAt } from '../text/match';
import { compile, type TextPattern } from './line-matcher';
import { type Owners, ownersOf } from './owners';
import type { Clause } from './query';
import type { Term } from './terms';

/** The patterns to look for in the file's text, in the order that `BlockFilter.hits` expects their matches. */
export function patternsOf(clauses: Clause[]): TextPattern[] {
  return clauses.flatMap(({ term }) => {
    if (term.kind === 'field') return [term.sure, term.key, term.value];
    return term.kind === 'text' ? [term.pattern] : [];
  });
}

/** Decides which entries of a block meet a query. A mask has a byte for each entry, 1 where it is in. */
export class BlockFilter {
  private readonly owners = new Map<Term, Map<number, Owners>>();

  /**
   * @param opened Its analysis is made on first use, which only terms about calls should pay for.
   * @param callRun The only run in which `call:` looks, or null for all.
   */
  constructor(
    private readonly opened: Analysed & { log: IndexedLog },
    private readonly clauses: Clause[],
    private readonly callRun: number | null,
  ) {}

  /** @param matches For each pattern, offsets into the block's matching lines. */
  hits(placed: PlacedBlock, matches: Uint32Array[]): EntryIndex[] {
    const pending = [...matches];
    const nextText = () => maskOfOffsets(placed, pending.shift()!);
    const kept = new Uint8Array(placed.entryCount).fill(1);
    for (const { term, isNegated } of this.clauses) {
      const mask = this.maskOf(term, placed, nextText);
      const flip = isNegated ? 1 : 0;
      for (let at = 0; at < kept.length; at++) kept[at]! &= mask[at]! ^ flip;
    }
    const hits: EntryIndex[] = [];
    for (let at = 0; at < kept.length; at++) if (kept[at] === 1) hits.push(placed.firstEntry + at);
    return hits;
  }

  private maskOf(term: Term, placed: PlacedBlock, nextText: () => Uint8Array): Uint8Array {
    switch (term.kind) {
      case 'text':
        return nextText();
      case 'level':
        return maskOfLevels(placed, term.levels, printedLevels(this.opened.log));
      case 'field':
        return this.maskOfField(term, placed, nextText(), nextText(), nextText());
      default:
        return this.maskOfOwners(term, placed);
    }
  }

  private maskOfField(
    term: Term & { kind: 'field' },
    placed: PlacedBlock,
    sure: Uint8Array,
    hasKey: Uint8Array,
    hasValue: Uint8Array,
  ) {
    const pattern = compile(term.value);
    for (let at = 0; at < sure.length; at++) {
      if (sure[at] || !hasKey[at] || !hasValue[at]) continue;
      const value = this.opened.log.entry(placed.firstEntry + at).fields.get(term.name);
      if (value !== undefined && execAt(pattern, value, 0)) sure[at] = 1;
    }
    return sure;
  }

  private maskOfOwners(term: Term & { kind: 'call' | 'http' }, placed: PlacedBlock): Uint8Array {
    const { block, firstEntry, entryCount } = placed;
    const { runs } = this.opened.analysis;
    const mask = new Uint8Array(entryCount);
    const firstRun = bisect(runs.length, (at) => runs[at]!.to > firstEntry);
    for (let run = firstRun; run < runs.length && runs[run]!.from < firstEntry + entryCount; run++) {
      if (term.kind === 'call' && term.isOneCall && run !== (this.callRun ?? run)) continue;
      const { requestIds, entries, span } = this.ownersIn(term, run);
      const from = Math.max(span.from - firstEntry, 0);
      const to = Math.min(span.to - firstEntry, entryCount);
      if (from >= to) continue;
      // Row 0 is for entries with no request id.
      const rowIsIn = new Uint8Array(block.requests.ids.length + 1);
      const { ids } = block.requests;
      for (let row = 0; row < ids.length; row++) rowIsIn[row + 1] = Number(requestIds.has(placed.strings[ids[row]!]!));
      for (let at = from; at < to; at++) {
        const isPiece = (block.traits[at]! & SPLIT) !== 0;
        mask[at] = isPiece
          ? Number(requestIds.has(this.opened.log.requestId(firstEntry + at) ?? ''))
          : rowIsIn[block.requestRows[at]!]!;
      }
      let next = bisect(entries.length, (at) => entries[at]! >= firstEntry + from);
      for (; next < entries.length && entries[next]! < firstEntry + to; next++) mask[entries[next]! - firstEntry] = 1;
    }
    if (term.kind === 'call' && term.testLogger) addLoggers(mask, placed, term.testLogger);
    return mask;
  }

  private ownersIn(term: Term & { kind: 'call' | 'http' }, run: number): Owners {
    const byRun = getOrInsert(this.owners, term, () => new Map<number, Owners>());
    return getOrInsert(byRun, run, () => ownersOf(term, this.opened, run));
  }
}

function maskOfOffsets({ block }: PlacedBlock, offsets: Uint32Array): Uint8Array {
  const starts = block.offsets;
  const mask = new Uint8Array(starts.length);
  let entry = 0;
  for (let at = 0; at < offsets.length; at++) {
    while (entry + 1 < starts.length && starts[entry + 1]! <= offsets[at]!) entry++;
    mask[entry] = 1;
  }
  return mask;
}

function maskOfLevels({ block, firstEntry }: PlacedBlock, levels: number, printed: PrintedLevel[]): Uint8Array {
  const { traits } = block;
  const mask = new Uint8Array(traits.length);
  if (block.levels & levels) for (let at = 0; at < traits.length; at++) mask[at] = (levels >> levelOf(traits[at]!)) & 1;
  const firstFrom = (entry: EntryIndex) => bisect(printed.length, (at) => printed[at]!.entry >= entry);
  for (const { entry, level } of printed.slice(firstFrom(firstEntry), firstFrom(firstEntry + mask.length))) {
    mask[entry - firstEntry]! |= (levels >> level) & 1;
  }
  return mask;
}

function addLoggers(mask: Uint8Array, { block, strings }: PlacedBlock, fits: (logger: string) => boolean): void {
  const known: number[] = [];
  for (let at = 0; at < mask.length; at++) {
    const logger = block.loggers[at]!;
    known[logger] ??= Number(fits(strings[logger]!));
    mask[at]! |= known[logger];
  }
}
