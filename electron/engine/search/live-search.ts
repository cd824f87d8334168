import type { SearchRequest, SearchStatus } from '#shared/api/search';
import type { LogStatus } from '#shared/api/session';
import type { EntryIndex } from '#shared/log/entry';
import { ColumnBuilder } from '#shared/scan/columns';
import { parseQuery } from '#shared/search/query';
import { rangeFilter } from '#shared/search/time-range';
import type { Filter } from '../context';
import type { OpenLog } from '../open-log';
import { hitFilter } from './hit-filter';
import { Search } from './search';

const PROGRESS_EVERY_MS = 150;

/** The window's one search. A new request ends the last, and the hits keep up with a log that grows. */
export class LiveSearch {
  filter: Filter | null = null;
  private current: { request: SearchRequest; search: Search } | null = null;
  private aborter = new AbortController();
  private seen = { revision: 0, generation: 0 };

  constructor(
    private readonly opened: OpenLog,
    private readonly onStatus: (status: SearchStatus) => void,
  ) {}

  start(request: SearchRequest): void {
    this.aborter.abort();
    this.current = null;
    try {
      const clauses = parseQuery(request.query);
      if (clauses.length > 0 || request.range) {
        this.current = { request, search: new Search(clauses, request.run) };
        void this.run(request, this.current.search, true);
      } else this.publish(request, null, true);
    } catch (error) {
      this.publish(request, null, true, (error as Error).message);
    }
  }

  onLogChange({ revision, generation, phase }: LogStatus): void {
    const { current, seen } = this;
    this.seen = { revision, generation };
    if (!current || revision === seen.revision) return;
    if (generation !== seen.generation) this.start(current.request);
    // Searching while the file is still being read would slow both, so the hits catch up when that ends.
    else if (phase !== 'reading') void this.run(current.request, current.search, false);
  }

  /** A refresh keeps the old hits on show until it is done, so that the list does not flicker. */
  private async run(request: SearchRequest, search: Search, showsProgress: boolean): Promise<void> {
    this.aborter.abort();
    this.aborter = new AbortController();
    const { signal } = this.aborter;
    const { opened } = this;
    const hits = new ColumnBuilder();
    let reportedAt = performance.now();
    try {
      const range = rangeFilter(opened.log, opened.analysis, request);
      const soFar = () => hitFilter(opened, hits.values.subarray(0, hits.length), search.clauses, range);
      const onHits = (found: EntryIndex[]) => {
        for (const entry of found) if (!range || range.hasEntry(entry)) hits.push(entry);
        if (!showsProgress || performance.now() - reportedAt < PROGRESS_EVERY_MS) return;
        reportedAt = performance.now();
        this.publish(request, soFar(), false);
      };
      if (showsProgress) this.filter = soFar();
      await search.run(opened, onHits, range?.entries, signal);
      if (!signal.aborted) this.publish(request, soFar(), true);
    } catch (error) {
      if (signal.aborted) return;
      this.current = null;
      this.publish(request, null, true, (error as Error).message);
    }
  }

  private publish({ id }: SearchRequest, filter: Filter | null, isDone: boolean, error: string | null = null): void {
    this.filter = filter;
    this.onStatus({ id, isFiltering: filter !== null, count: filter?.entries.length ?? 0, isDone, error });
  }
}
