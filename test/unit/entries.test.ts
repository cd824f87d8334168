import { expect, test } from 'vitest';
import { splitFields } from '#shared/log/fields';
import { inert } from '#shared/text/inert';
import { openText } from './support/logs';

const LOGGER = 'provider.terraform-provider-demo_v1.2.3_x5';
const HEAD = `2025-03-04T10:00:00.123+0100 [DEBUG] ${LOGGER}: `;
const ID = '11111111-2222-3333-4444-555555555555';

test.each([
  ['no fields: at all', 'no fields: at all', {}],
  ['say a=b: then: key=value other="two words" e=', 'say a=b: then', { key: 'value', other: 'two words', e: '' }],
  ['new: q="a \\"b\\" c=d" n=1', 'new', { q: 'a "b" c=d', n: '1' }],
  ['old: q="<a b="1" c="2">\nx" n=1', 'old', { q: '<a b="1" c="2">\nx', n: '1' }],
  ['path: dir="C:\\a b\\" n="1 2"', 'path', { dir: 'C:\\a b\\', n: '1 2' }],
  ['list: l=[a, "b c"] n=1', 'list', { l: '[a, "b c"]', n: '1' }],
  ['block: a=1\n  body=\n  | <a>\n  | \\t<b/>\\r\n   n=2', 'block', { a: '1', body: '<a>\n\t<b/>', n: '2' }],
  ['two:\n  a=\n  | 1\n  \n  b=\n  | 2\n  ', 'two', { a: '1', b: '2' }],
  ['dump:\nX-Key: a=b\n-----: timestamp=1', 'dump:\nX-Key: a=b\n-----', { timestamp: '1' }],
])('%j is parted into message and fields', (text, message, fields) => {
  expect(splitFields(text)).toEqual({ message, fields: new Map(Object.entries(fields)) });
});

test('old core lines borrow the zone of plugin lines', async () => {
  const { log } = await openText(`2025/03/04 10:00:00 [TRACE] core\n${HEAD}plugin\n`);
  expect([log.time(0), log.time(1)]).toEqual([Date.UTC(2025, 2, 4, 9), Date.UTC(2025, 2, 4, 9, 0, 0, 123)]);
});

test.each([
  ['[WARN]  ', 'warn'],
  ['[WARN ] ', 'warn'],
  ['[INFO ] ', 'info'],
  ['[ERROR] ', 'error'],
])('%j opens a record', async (tag, level) => {
  const line = `2025-03-04T10:00:00.123+0100 ${tag}plugin: closing\n`;
  const { log } = await openText(`${HEAD}above\n${line}${line}`);
  for (const index of [1, 2]) expect(log.entry(index)).toMatchObject({ level, logger: 'plugin', message: 'closing' });
});

test('a header that a power cut left ending in zeros opens no record', async () => {
  const above = `${HEAD}above\n`.repeat(1000);
  const { log } = await openText(`${above}2025-03-04T10:00:00.124+0100 [${'\0'.repeat(20)}\n`);
  expect(log.entryCount).toBe(1000);
});

test.each([
  ['2015/10/07 22:18:55 ', 'terraform-provider-demo'],
  ['2015/10/07 22:18:55 [DEBUG] ', 'terraform-provider-demo'],
  ['2025-03-04T10:00:00.123Z [DEBUG] ', ''],
])('after %j, a bare program name gives the logger %j', async (head, logger) => {
  const { log } = await openText(`2015/10/07 22:18:55 terraform-provider-demo: a\n${head}terraform-provider-demo: b\n`);
  expect(log.entry(1)).toMatchObject({ logger, message: logger ? 'b' : 'terraform-provider-demo: b' });
});

test('console text ends the record above it, and a body does not', async () => {
  const { log } = await openText(`${HEAD}body:\nline two\ndemo_thing.a: Creating...\nmore\n${HEAD}next\n`);
  const entries = [0, 1, 2, 3].map((index) => log.entry(index));
  expect(entries.map(({ line, origin }) => `${line} ${origin}`)).toEqual([
    '1 plugin',
    '3 console',
    '4 console',
    '5 plugin',
  ]);
  expect([1, 2, 4, 99].map((line) => log.entryAtLine(line))).toEqual([0, 0, 2, 3]);
});

test('a line that go-plugin split at 64 KiB reads as one record', async () => {
  const body = `é${'x'.repeat(150_000)}`;
  const record = {
    '@level': 'debug',
    '@message': 'HTTP Response Received',
    'http.response.body': body,
    tf_req_id: ID,
    tf_rpc: 'ReadResource',
  };
  const json = Buffer.from(JSON.stringify(record));
  const pieces = [0, 1, 2].map((at) => `${HEAD}${json.subarray(at * 65_536, (at + 1) * 65_536)}\n`);
  const { log } = await openText(pieces.join('2025-03-04T10:00:00.123+0100 [TRACE] between\n'), { chunkBytes: 70_000 });
  expect(log.entry(0).message).toBe('HTTP Response Received');
  expect(log.entry(0).fields.get('http.response.body')).toBe(body);
  expect(log.requestId(0)).toBe(ID);
  expect(log.markers(['http']).map((marker) => marker.entry)).toEqual([0]);
  expect(log.entriesOf(log.requests()[0])).toEqual([0, 2, 4]);
});

test('a JSON record keeps its fields when something follows it on the line', async () => {
  const { log } = await openText('{"@level":"error","@message":"m","n":{"a":1}}`\n');
  expect([...log.entry(0).fields]).toEqual([['n', '{"a":1}']]);
});

test('escapes and bidirectional controls are made visible', () => {
  expect(inert('a\x1b[2J\u202eb\tc\n')).toBe('a\\u001b[2J\\u202eb\tc\n');
});
