import { Search } from '#engine/search/search';
import { inBatches } from '#shared/export/batches';
import type { EntryIndex } from '#shared/log/entry';
import type { Log } from '#shared/log/log';
import { correct } from '#shared/search/corrections';
import { parseQuery } from '#shared/search/query';
import { print, warn, withLog } from './output';

function* numbered(log: Log, found: EntryIndex[][]): Generator<string> {
  for (const hits of found) for (const entry of hits) yield `${log.line(entry)}:${log.text(entry)}`;
}

export async function run(file: string, query: string, options: { count?: boolean; member?: string }): Promise<void> {
  const search = new Search(parseQuery(query), null);
  await withLog(file, options, async (opened) => {
    const { log, analysis } = opened;
    const found: EntryIndex[][] = [];
    await search.run(opened, (hits) => found.push(hits));
    const count = found.reduce((sum, hits) => sum + hits.length, 0);
    const meant = count === 0 && correct(query, () => analysis.runs.flatMap(({ index }) => analysis.calls(index)));
    if (meant) warn(`No entry matches. Did you mean: ${meant}`);
    if (options.count) return print(String(count));
    for (const batch of inBatches(numbered(log, found))) await print(batch);
  });
}
