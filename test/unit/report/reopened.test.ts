import { expect, test } from 'vitest';
import { compareApi } from '#engine/api/compare';
import { countOpenCalls, runEnding } from '#shared/problems/run-ending';
import { statedEnding } from '#shared/report/gaps';
import { timeCalls } from '#shared/timing/call-timing';
import { explainTiming } from '#shared/timing/explain';
import { allOf, bundleOf, crashLog, diagnostic, fileOf, wholeBundleOf } from '../support/bundles';
import { openText, recorded } from '../support/logs';

const reopen = async (log: string, changes = {}) => openText((await bundleOf(log, changes)).zip);

function cutInCall(): string {
  const whole = recorded('cloudsearch-good');
  return whole.slice(0, whole.indexOf('\n', whole.lastIndexOf('Received request')) + 1);
}

test('the bundle of a log that was cut off says so, and keeps the open calls', async () => {
  const { analysis } = await openText(cutInCall());
  const open = countOpenCalls(analysis, analysis.runs[0]!);
  expect(open).toBeGreaterThan(0);
  const bundle = await bundleOf(cutInCall());
  const reread = await openText(bundle.zip);
  expect(runEnding(reread.log, reread.analysis, reread.analysis.runs[0]!)).toBe('cut-off');
  expect(JSON.parse(fileOf(bundle, 'summary.json')).cutOffRuns).toEqual([1]);
  expect(countOpenCalls(reread.analysis, reread.analysis.runs[0]!)).toBe(open);
  expect(fileOf(bundle, 'report.md')).toMatch(/stops before the run ends.*calls? had not ended.*\n- `\w+` for /s);
});

test('only a run that ended well is said to have, whatever is left out', async () => {
  const omit = ['trace', 'culprit', 'open', 'diagnostics', 'earlier', 'evidence'];
  expect(statedEnding((await reopen(recorded('cloudsearch-good'))).log)).toBe('complete');
  expect(statedEnding((await reopen(cutInCall(), { omit })).log)).toBe('cut-off');
  expect(statedEnding((await reopen(recorded('api-403'), { omit })).log)).toBe('unknown');
  expect(statedEnding((await openText(recorded('cloudsearch-good'))).log)).toBeNull();
});

test('a shortened dump begins with a stuck goroutine, in the report and in the issue', async () => {
  const bundle = await bundleOf(recorded('provider-sigquit'));
  for (const text of [fileOf(bundle, 'report.md'), decodeURIComponent(bundle.issue!.url)])
    expect(/^goroutine (\d+)/m.exec(text)?.[1]).toBe('551');
  expect(/^goroutine (\d+)/m.exec(fileOf(bundle, 'panic.txt'))?.[1]).toBe('0');
});

test('the slowest calls are kept, and nothing is concluded from the rest being gone', async () => {
  const [whole, trimmed] = [await openText(recorded('cloudsearch-good')), await reopen(recorded('cloudsearch-good'))];
  const [all, kept] = [whole, trimmed].map(({ analysis }) => timeCalls(analysis.runs[0]!, analysis.calls(0), true));
  const slowest = [all!, kept!].map(({ slowest }) => slowest.slice(0, 3).map(({ requestId }) => requestId));
  expect(slowest[1]).toEqual(slowest[0]);
  expect(explainTiming({ calls: kept!, api: null, isLive: false }).join(' ')).toMatch(
    /^This log was trimmed\D+\d+ calls\D+$/,
  );
  expect(compareApi(trimmed).callChanges(0, compareApi(whole).callDigest(0))).toEqual([]);
  expect(compareApi(whole).callChanges(0, compareApi(trimmed).callDigest(0))).toEqual([]);
});

test.each([
  '  on ../backups/backup.tf line 110, in resource "acme_database" "backup":',
  '  on backups/backup.tofu line 3, in module "backups":\n   3: module "backups" {',
  String.raw`  on ..\backups\main.tf line 1:`,
  'Cannot read backups/backup.tf or ../backups',
])('aliasing names also hides them in %s', async (text) => {
  const log = crashLog({ during: diagnostic(text) });
  expect(allOf(await wholeBundleOf(log))).toContain('backup');
  expect(allOf(await wholeBundleOf(log, { aliasNames: true }))).not.toContain('backup');
});

const NIL = 'runtime error: invalid memory address or nil pointer dereference';
test.each([
  [`anic: ${NIL}`, '0x1)'],
  [String.raw`^\SIGQUIT: quit`, '0x1)'],
  [`Error: transport is closingpanic: ${NIL}`, '0x1)'],
  [`panic: ${NIL}`, '***0xc0001492d0?, 0xc000ce7970?***, 0x0?)'],
  [`panic: ${NIL}`, '0xc000aa0fb0, {0xeb9510?, 0xc000497f80?}, ...'],
])('a damaged paste stays as the reader knows it: %s, %s', async (opening, words) => {
  const folder = 'github.com/acme/terraform-provider-acme/internal/db';
  const paste = `${opening}\n\ngoroutine 7 [running]:\n${folder}.resourceDatabaseCreate(${words}\n\t${folder}/database.go:212 +0x4a5\n`;
  expect(fileOf(await bundleOf(paste), 'debug.log')).toBe(paste);
});

test.each([
  'github.com/opentofu/opentofu/internal/configs.b',
  'github.com/opentofu/opentofu/internal/configs.(*Module).appendFi',
  'github.com/opentofu/opentofu/internal/configs.buildChildModules(0xc000aa0fb0, {0xeb9',
  'net/http.(*persistConn).roundTr',
])('a trace keeps its last line where that was cut short: %s', async (last) => {
  const folder = 'github.com/opentofu/opentofu/internal/configs';
  const paste = `panic: ${NIL}\n\ngoroutine 1 [running]:\n${folder}.NewModule(0x1)\n\t${folder}/module.go:212 +0x4a5\n${last}`;
  const bundle = await bundleOf(paste);
  for (const name of ['debug.log', 'panic.txt'] as const) expect(fileOf(bundle, name)).toBe(`${paste}\n`);
});
