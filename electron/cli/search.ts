import { Search } from '#engine/search/search';
import { inBatches } from '#shared/export/batches';
import type { EntryIndex } from '#shared/log/entry';
import type { Log } from '#shared/log/log';
import { parseQuery } from '#shared/search/query';
import { print, withLog } from './output';

function* numbered(log: Log, found: EntryIndex[][]): Generator<string> {
  for (const hits of found) for (const entry of hits) yield `${log.line(entry)}:${log.text(entry)}`;
}

export async function run(file: string, query: string, options: { count?: boolean; member?: string }): Promise<void> {
  const search = new Search(parseQuery(query), null);
  await withLog(file, options, async (opened) => {
    const { log } = opened;
    const found: EntryIndex[][] = [];
    await search.run(opened, (hits) => found.push(hits));
    if (options.count) return print(String(found.reduce((count, hits) => count + hits.length, 0)));
    for (const batch of inBatches(numbered(log, found))) await print(batch);
  });
}
