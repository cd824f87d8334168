import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { searchApi } from '#engine/api/search';
import { stepToError } from '#engine/rows/step';
import { Search } from '#engine/search/search';
import { complete } from '#shared/search/completions';
import { highlighter } from '#shared/search/highlight';
import { parseQuery, quoteValue } from '#shared/search/query';
import { openText, recorded } from './support/logs';

async function find(opened, query) {
  const hits = [];
  await new Search(parseQuery(query), null).run(opened, (found) => hits.push(...found));
  return hits;
}

const entriesOf = ({ log }) => Array.from({ length: log.entryCount }, (_, index) => log.entry(index));
const where = (opened, holds) => entriesOf(opened).flatMap((entry) => (holds(entry) ? [entry.index] : []));

describe.each(['cloudsearch-trace', 'read-json', 'read-merged-colour'])('in %s', (name) => {
  test.each([
    ['panic', (entry) => /panic/i.test(entry.text)],
    ['Received', (entry) => entry.text.includes('Received')],
    [
      '"served request" -ReadResource',
      (entry) => /served request/i.test(entry.text) && !entry.text.includes('ReadResource'),
    ],
    [
      '/^\\S+ \\[WARN|did\\s+not/',
      (entry) => entry.text.split('\n').some((line) => /^\S+ \[WARN|did\s+not/.test(line)),
    ],
    ['level:>=warn', (entry) => ['warn', 'error'].includes(entry.level)],
    ['http.status_code:200', (entry) => entry.fields.get('http.status_code') === '200'],
    ['http.response.body:RoleName', (entry) => entry.fields.get('http.response.body')?.includes('RoleName')],
    ['arn:aws:iam', (entry) => entry.text.includes('arn:aws:iam')],
  ])('%s finds what reading every entry finds', async (query, holds) => {
    const opened = await openText(recorded(name), { chunkBytes: 300_000 });
    const expected = where(opened, holds);
    expect(expected).not.toEqual([]);
    expect(await find(opened, query)).toEqual(expected);
  });
});

test('call terms pick the entries of calls', async () => {
  const opened = await openText(recorded('cloudsearch-trace'));
  const own = where(opened, (entry) => entry.fields.get('tf_req_id')?.startsWith('944f5262'));
  const hits = await find(opened, 'call:944f5262');
  expect(hits).toEqual(expect.arrayContaining(own));
  expect(hits.length).toBeLessThan(own.length + 80);
  for (const query of [
    'status:panicked',
    'rpc:readresource type:aws_cloudsearch_*',
    'addr:module.cloudsearch rpc:ReadResource',
  ]) {
    expect(await find(opened, query)).toEqual(hits);
  }
  expect(await find(opened, 'call:944f5262 provider:random')).toEqual([]);
  expect(await find(opened, 'duration:>1h')).toEqual([]);
});

test('a call in a log with no clock has no duration', async () => {
  const opened = await openText('acme_a.b: Creating...\nacme_a.b: Creation complete after 9s [id=1]\n');
  expect(await find(opened, 'addr:acme_a.b')).toEqual([0, 1]);
  expect(await find(opened, 'duration:<1s')).toEqual([]);
});

test('in console output, errors and warnings stand in for levels', async () => {
  const opened = await openText(recorded('read-console'), { chunkBytes: 2000 });
  const headed = (heading) => where(opened, ({ text }) => heading.test(text));
  expect(headed(/^Error: Plugin did not/)).toHaveLength(12);
  expect(await find(opened, 'level:error')).toEqual(headed(/^Error: /));
  expect(await find(opened, 'level:warn')).toEqual(headed(/^Warning: /));
  expect(stepToError(opened, 0, 1)).toBe(headed(/^Error: /)[0]);
});

test('the line that starts an apply selects the apply, unless the plan before it is selected', async () => {
  const opened = await openText(recorded('apply-trace'));
  const address = 'aws_cloudwatch_log_group.audit["global"]';
  const [entry] = where(opened, ({ text }) => text.endsWith(`Starting apply for ${address}`));
  const [plan, apply] = ['PlanResourceChange', 'ApplyResourceChange'].map((rpc) => ({
    run: 0,
    call: opened.analysis.calls(0).findLastIndex((call) => call.address === address && call.rpc === rpc),
  }));
  const api = searchApi({ ...opened, filter: null }, null);
  expect([null, plan].map((selected) => api.callOfEntry(entry, selected))).toEqual([apply, plan]);
});

test('status picks both halves of an exchange', async () => {
  const opened = await openText(recorded('throttled'));
  const refused = where(opened, (entry) => /^4/.test(entry.fields.get('http.status_code')));
  expect(refused.length).toBeGreaterThanOrEqual(8);
  expect(await find(opened, 'status:4xx')).toHaveLength(refused.length * 2);
});

test('text is matched as decoded, and within a line', async () => {
  const opened = await openText('Error: café\r\nError: cafe\r\nError: naïve end\r\nError: next\r\n');
  expect(await find(opened, '/caf.$/')).toEqual([0, 1]);
  expect(await find(opened, 'café')).toEqual([0]);
  expect(await find(opened, '/end\\s+Error/')).toEqual([]);
});

test('an address is found however its key is escaped, and a phrase or a path only as written', async () => {
  const address = String.raw`acme_a.b["say \"hi\""]`;
  const spellings = [address, JSON.stringify(address), JSON.stringify(JSON.stringify(address))];
  const lines = [...spellings, 'acme_a.b["say"] /usr/local/'].map(
    (text) => `2027-01-02T10:00:00.000Z [INFO] ${text}\n`,
  );
  const opened = await openText(lines.join(''));
  expect(await find(opened, address)).toEqual([0, 1, 2]);
  expect(await find(opened, JSON.stringify(address))).toEqual([0]);
  expect(await find(opened, '/usr/local/')).toEqual([3]);
});

test('a runaway expression is stopped', async () => {
  const opened = await openText(`Error: ${'a'.repeat(60)}!\n`);
  await expect(find(opened, '/(a+)+$/')).rejects.toThrow('takes too long');
});

test.each([
  ['"open', 'never closed'],
  ['/(a/', 'not a valid regular expression'],
  ['/[/', 'not a valid regular expression'],
  ['/a\\/', 'not a valid regular expression'],
  ['/a/g', 'only flag'],
  ['level:loud', 'level: takes'],
  ['duration:>2', 'duration: takes'],
  ['status:bad', 'status: takes'],
])('the query %s says what is wrong', (query, message) => {
  expect(() => parseQuery(query)).toThrow(message);
});

test('a quoted address reads back as itself', () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...'a ."\\[]') }), (key) => {
      const address = `module.m[${JSON.stringify(key)}].demo_thing.a`;
      const [clause, ...rest] = parseQuery(`addr:${quoteValue(address)}`);
      return rest.length === 0 && clause.term.test({ address });
    }),
  );
});

test('highlights merge where they overlap, and skip what is excluded', () => {
  expect(highlighter(parseQuery('read /adRes/ -rpc'))('rpc ReadResource, read')).toEqual([
    [4, 11],
    [18, 22],
  ]);
});

test('completion offers keys, then the values that the run has', () => {
  const calls = () => [{ rpc: 'ReadResource' }, { rpc: 'ReadResource' }, { rpc: 'PlanResourceChange' }];
  expect(complete('x -rp', calls)).toEqual(['x -rpc:']);
  expect(complete('rpc:rea', calls)).toEqual(['rpc:ReadResource ']);
});
