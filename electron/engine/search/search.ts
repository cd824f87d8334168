import type { EntryIndex, EntryRange } from '#shared/log/entry';
import type { Block } from '#shared/scan/block';
import { BlockFilter, patternsOf } from '#shared/search/block-filter';
import type { Clause } from '#shared/search/query';
import type { OpenLog } from '../open-log';
import { runParallel } from '../threads/run-parallel';
import type { GrepResult } from './grep';

/** One query over one log. It remembers what the text held, so running it again as the log grows reads only what is new. */
export class Search {
  private readonly grepped = new WeakMap<Block, GrepResult>();

  /** @param callRun The only run in which `call:` looks, or null for all. */
  constructor(
    readonly clauses: Clause[],
    private readonly callRun: number | null,
  ) {}

  /** Hands over the matching entries in file order, a block at a time. They may reach a little outside `range`. */
  async run(
    opened: OpenLog,
    onHits: (hits: EntryIndex[]) => void,
    range?: EntryRange,
    signal?: AbortSignal,
  ): Promise<void> {
    const { log } = opened;
    const blocks = log.blocksIn(range ?? { from: 0, to: log.entryCount });
    const filter = new BlockFilter(opened, this.clauses, this.callRun);
    const patterns = patternsOf(this.clauses);
    const firstUnread = patterns.length ? blocks.findIndex(({ block }) => !this.grepped.has(block)) : -1;
    const unread = firstUnread < 0 ? [] : blocks.splice(firstUnread);
    for (const placed of blocks) onHits(filter.hits(placed, this.grepped.get(placed.block) ?? []));
    if (unread.length === 0) return;

    const { fd, linePrefix } = opened.input;
    const chunks = unread.map(({ block: { start, end } }) => ({ start, end }));
    const bytes = chunks.at(-1)!.end - chunks[0]!.start;
    const onResult = (matches: GrepResult, chunk: number) => {
      this.grepped.set(unread[chunk]!.block, matches);
      onHits(filter.hits(unread[chunk]!, matches));
    };
    const job = { fd, linePrefix, patterns, chunks };
    await runParallel({ task: 'grep', job, bytes, chunkCount: chunks.length }, onResult, signal);
  }
}
