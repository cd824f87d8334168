import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { csvParse } from 'd3-dsv';
import { expect, test } from 'vitest';
import { fixturePath } from '../support/logs';

const CLI = join(import.meta.dirname, '../../../dist/cli.cjs');
const calls = (name: string, ...options: string[]) =>
  execFileSync(process.execPath, [CLI, 'calls', fixturePath(`recorded/${name}.log.gz`), ...options], {
    encoding: 'utf8',
  });

test('every format has the calls of all runs', () => {
  const records = calls('read-two-runs', '--json')
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(new Set(records.map(({ run }) => run))).toEqual(new Set([1, 2]));
  expect(Object.keys(records[0]).slice(0, 7).join()).toBe('requestId,rpc,resourceType,address,start,end,status');

  const ids = records.map(({ requestId }) => requestId ?? '');
  expect(csvParse(calls('read-two-runs', '--csv')).map(({ requestId }) => requestId)).toEqual(ids);
  const { traceEvents } = JSON.parse(calls('read-two-runs', '--trace'));
  expect(traceEvents.filter((event: { ph: string }) => event.ph === 'X')).toHaveLength(records.length);
});

test('text names the provider of a call that is about no resource', () => {
  expect(calls('cloudsearch-trace')).toMatch(/ ConfigureProvider +provider aws$/m);
});

test('text owns up to whole seconds, and to calls that it cannot list', () => {
  expect(calls('tf012-crash-log')).toMatch(/: 37 calls\nCore made 27 more.* 765 ms ± 1 s +suspect/s);
});

test('text gives the time of a call, or its line where the log has no clock', () => {
  expect(calls('cloudsearch-trace')).toMatch(
    /^13:53:16\.\d{3} +\d+ ms +panicked +ReadResource +module\.cloudsearch\./m,
  );
  expect(calls('cloudsearch-console')).toMatch(/^line 24 +- +panicked +ReadResource +module\.cloudsearch\./m);
});
