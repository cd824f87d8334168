import { expect, onTestFinished, test, vi } from 'vitest';
import { createEngine } from '#engine/engine';
import type { TextSpan } from '#shared/api/rows';
import type { SearchStatus } from '#shared/api/search';
import { textOf } from '#shared/rows/spans';
import { recorded, scratchFile } from './support/logs';

const HITS = { inContext: false, failuresOfRun: null };
const IN_CONTEXT = { inContext: true, failuresOfRun: null };
const record = (level: string, text: string) => `2025-03-04T10:00:00.000Z [${level}] ${text}\n`;
const hitsIn = (spans: TextSpan[]) => spans.filter((span) => span.isHit).map((span) => span.text);

async function open(content: string, query = '') {
  let search: SearchStatus | undefined;
  const { api, close } = createEngine(
    { path: scratchFile(content) },
    {
      onStatus() {},
      onSearch(status) {
        search = status;
      },
    },
  );
  onTestFinished(close);
  await vi.waitUntil(() => api.status().phase === 'ready', 20_000);
  api.search({ id: 1, query, run: 0, range: null });
  await vi.waitUntil(() => search?.isDone, 20_000);
  return api;
}

test('the call that panicked is listed with its panic and its folded goroutine', async () => {
  const api = await open(recorded('cloudsearch-trace'), 'call:944f5262');
  const rows = api.logRows({ inContext: false, failuresOfRun: 0 }, 0, 100);
  const lines = rows.map((row) => textOf(row.spans));
  expect(lines).toContain('Received request  ReadResource aws_cloudsearch_domain');
  expect(lines).toContain('→ POST DescribeDomains');
  expect(lines.at(-5)).toMatch(/^← 200 DescribeIndexFields {2}\d+ ms · [\d.]+ kB$/);
  expect(lines.slice(-4, -1)).toEqual([
    'Served request  with no response: written while the panic unwound',
    "panic: set item just set doesn't exist",
    expect.stringMatching(/^goroutine 792 \[running\] {2}16 frames$/),
  ]);
  expect(rows.filter((row) => row.isFailure)).toMatchObject([{ line: 12625, source: 'aws', level: 'debug' }]);
  expect(textOf(api.entryDetail(rows.at(-2)!.entry, 12_000).parts[0]!.spans)).toContain('cloudsearch/domain.go:333');
});

test('a stuck call is listed with its own goroutine, not the first of the dump', async () => {
  const api = await open(recorded('provider-sigquit'), 'call:8a059cf7');
  const lines = api.logRows({ inContext: false, failuresOfRun: 0 }, 0, 100).map((row) => textOf(row.spans));
  expect(lines.filter((line) => line.startsWith('goroutine'))).toEqual([expect.stringMatching(/^goroutine 551 /)]);
});

test('a hit that the line would hide is shown with the text around it', async () => {
  const body = `${'x '.repeat(2000)}the Needle here`;
  const api = await open(
    record('INFO', 'a needle first') + record('INFO', 'none') + record('DEBUG', `reply: body="${body}"`),
    'needle',
  );
  const [plain, deep] = api.logRows(HITS, 0, 10);
  expect(hitsIn(plain!.spans)).toEqual(['needle']);
  expect(hitsIn(deep!.spans)).toEqual(['Needle']);
  expect(textOf(deep!.spans)).toMatch(/^reply {2}…[x ]+the Needle here"$/);
  expect(api.logRows(IN_CONTEXT, 0, 10).map((row) => row.isHit)).toEqual([true, false, true]);
  expect(api.logLayout(HITS, 2, null)).toMatchObject({ count: 2, entryRow: 1 });
  expect(api.logLayout(HITS, 1, null).entryRow).toBeNull();
});

test('a long entry is capped in its row and its detail, and copied whole', async () => {
  const line = record('DEBUG', `reply: body=${'x'.repeat(1_000_000)} code=7`);
  const api = await open(line);
  expect(textOf(api.logRows(HITS, 0, 1)[0]!.spans).length).toBeLessThan(2000);
  const { parts, omitted } = api.entryDetail(0, 12_000);
  expect(parts.map((part) => part.key)).toEqual(['body', 'code']);
  expect(parts[0]!.spans[0]!.text.length + omitted).toBe(1_000_000);
  expect(api.rowsText(HITS, 0, 1)).toEqual({ text: line.trimEnd(), count: 1 });
});

test('bidirectional controls are inert in rows and details, and hits stay in place', async () => {
  const api = await open(record('INFO', 'a\u202eb needle: key="c\u202ed"'), 'needle');
  const [row] = api.logRows(HITS, 0, 1);
  expect(textOf(row!.spans)).toBe('a\\u202eb needle  key=c\\u202ed');
  expect(hitsIn(row!.spans)).toEqual(['needle']);
  expect(textOf(api.entryDetail(0, 1000).parts[0]!.spans)).toBe('c\\u202ed');
});

test('stepping to hits and errors goes round at both ends', async () => {
  const levels = ['INFO', 'ERROR', 'WARN', 'INFO', 'ERROR', 'WARN'];
  const api = await open(levels.map((level) => record(level, 'text')).join(''), 'level:warn');
  const from = [null, 0, 1, 2, 4, 5];
  expect(from.map((entry) => api.stepTo('error', entry, 1))).toEqual([1, 1, 4, 4, 1, 1]);
  expect(from.map((entry) => api.stepTo('error', entry, -1))).toEqual([4, 4, 4, 1, 1, 4]);
  expect(from.map((entry) => api.stepTo('hit', entry, 1))).toEqual([2, 2, 2, 5, 5, 2]);
  expect(from.map((entry) => api.stepTo('hit', entry, -1))).toEqual([5, 5, 5, 5, 2, 2]);
});

test('there is nowhere to step in a log with no hit and no error', async () => {
  const api = await open(record('INFO', 'text'), 'absent');
  expect([api.stepTo('hit', 0, 1), api.stepTo('error', null, -1)]).toEqual([null, null]);
});

test('a JSON log names the provider as the source of its SDK entries', async () => {
  const api = await open(recorded('read-json'), 'call:5c0c36b8');
  const served = api.logRows(HITS, 0, 100).filter((row) => textOf(row.spans).startsWith('Served request'));
  expect(served.map((row) => row.source)).toEqual(['aws']);
});
