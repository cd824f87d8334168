import { describe, expect, test } from 'vitest';
import { openText, recorded } from '../support/logs';
import { eachLine, PREFIXERS, pasted, REWRITERS, textsOf } from './support';

const debugLog = recorded('cloudsearch-debug');
const paste = pasted('composed-three-errors-culprit-by-rpc');
const read = async (text: string) => textsOf((await openText(text)).log);

describe.each([
  ['a debug log', debugLog],
  ['a paste', paste],
])('%s', (_, text) => {
  test.each(Object.entries(PREFIXERS))('is scanned in place behind the prefix of %s', async (_, wrap) => {
    const { log, input } = await openText(wrap(text));
    expect(textsOf(log)).toEqual(await read(text));
    expect(input.isCopy).toBe(false);
  });

  test.each(Object.entries(REWRITERS))('is restored from %s', async (_, wrap) => {
    expect(await read(wrap(text))).toEqual(await read(text));
  });

  test('is found under stacked wrappers, below other text', async () => {
    const wrapped = PREFIXERS.quoted(PREFIXERS.github(REWRITERS.terragrunt(text)));
    expect((await read(`It crashed again:\n\n${wrapped}`)).slice(2)).toEqual(await read(text));
  });
});

test.each([1, 11, 40, 5000, debugLog.length])('the first %i bytes of a clean log stay in place', async (size) => {
  const { input } = await openText(debugLog.slice(0, size));
  expect(input).toMatchObject({ isCopy: false, linePrefix: null });
});

test('what an API replied does not count as a wrapper', async () => {
  const body = ['[docs](https://example.com)', '[0m', '> Error: No', '10:00:00.000 STDOUT tofu: x', '"a\\npanic: b"'];
  const text = `2025-03-04T10:00:00.000Z [DEBUG] provider.demo: Reply:\n  body=\n${body.map((line) => `  | ${line}\n`).join('')}`;
  const { input } = await openText(text);
  expect(input).toMatchObject({ isCopy: false, linePrefix: null });
});

test('a link in a planned value is left as it is', async () => {
  const text = '  + description = "See [the docs](https://example.com/docs)"';
  expect(await read(text)).toEqual([text]);
});

test('escaped output keeps the number of the line that held it', async () => {
  const { log } = await openText(`first\n${pasted('composed-crossplane-escaped-newlines')}last\n`);
  const panic = textsOf(log).findIndex((text) => text.startsWith('panic: '));
  expect([log.line(panic), log.line(log.entryCount - 1)]).toEqual([2, 3]);
});

test('GitLab continues the last line of the same stream', async () => {
  const lines = ['01E panic: assignment to ', '01O a.b: Creating...', '01E+entry in nil map'];
  const text = lines.map((line) => `2025-03-04T10:00:00.123456Z ${line}\n`).join('');
  expect(await read(text)).toEqual(['panic: assignment to entry in nil map', 'a.b: Creating...']);
});

test.each([
  ['\ufffd[31m│\ufffd[0m Error: No', '│ Error: No'],
  ['[0m[1ma.b: Still creating... [1m10s elapsed][0m', 'a.b: Still creating... [1m10s elapsed]'],
  ['[x.io/p.(*T).F(0x1](http://x.io/p.(*T).F(0x1), 0x2)', 'x.io/p.(*T).F(0x1, 0x2)'],
  ['  with aws\\_vpc.main\\[0\\],', '  with aws_vpc.main[0],'],
  ['in resource &quot;a&quot; &quot;b&quot;:', 'in resource "a" "b":'],
  ['with a.b[“x”],', 'with a.b["x"],'],
  ['2025-03-04T10:00:00.000Z\u00a0[INFO]\u00a0 x', '2025-03-04T10:00:00.000Z [INFO]  x'],
  ['\x1b[31m2025-03-04T10:00:00.1234567Z panic: boom\x1b[0m', 'panic: boom'],
  ['`panic: boom`', 'panic: boom'],
  ['terraform : 2025-03-04T10:00:00.000Z [INFO]  x', '2025-03-04T10:00:00.000Z [INFO]  x'],
])('%j is repaired', async (damaged, text) => {
  expect(await read(`${damaged}\n`)).toEqual([text]);
});

describe('lines are put back', () => {
  const wrapAt = (width: number) => eachLine((line) => line.replace(new RegExp(`.{${width}}(?=.)`, 'gu'), '$&\n'));
  const records = pasted('tflog-trace-at-error-level-windows');

  test.each([
    ['cut at 80 columns', wrapAt(80), records],
    ['cut at 100 columns', wrapAt(100), paste],
    ['each below its number', eachLine((line, at) => `${at + 98}\n${line}`), paste],
    ['ended by carriage returns', (text: string) => text.replaceAll('\n', '\r').trimEnd(), paste],
    ['run together', (text: string) => text.trimEnd().replaceAll('\n', ' '), records],
  ])('when they were %s', async (_, damage, text) => {
    expect(await read(damage(text))).toEqual(await read(text));
  });
});

test('a timestamp that a CI page wrote over takes its date from the record above', async () => {
  const { log } = await openText(pasted('ci-overwrote-timestamps-two-instances'));
  expect(log.entry(2)).toMatchObject({ level: 'error', time: Date.parse('2025-03-22T11:39:23.348Z'), line: 5 });
});

describe('Terragrunt', () => {
  const ofUnit = (unit: string) => eachLine((line) => `10:00:00.000 STDERR [${unit}] tofu: ${line}`);
  const replay = (unit: string, text: string) =>
    `* Failed to execute "tofu plan" in ./${unit}/.terragrunt-cache/a/b\n${eachLine((line) => `  ${line}`)(`${text}\nexit status 1`)}`;

  test('interleaved units are brought together and keep their line numbers', async () => {
    const { log } = await openText(ofUnit('a')('one') + ofUnit('b')('two') + ofUnit('a')('three'));
    expect(textsOf(log)).toEqual(['# Terragrunt unit a', 'one', 'three', '# Terragrunt unit b', 'two']);
    expect([1, 2, 4].map((entry) => log.line(entry))).toEqual([1, 3, 2]);
  });

  test('the replay stands in for a live log that lacks most records', async () => {
    const { log } = await openText(recorded('terragrunt-trace'));
    const texts = textsOf(log);
    expect(log.markers(['run-start'])).toHaveLength(1);
    expect(texts.filter((text) => text.startsWith('Stack trace from'))).toHaveLength(1);
    expect(texts.filter((text) => text.includes('Received request'))).toHaveLength(150);
    expect(texts.some((text) => text.includes('\n  | '))).toBe(true);
  });

  test.each([
    ['once', replay('b', paste)],
    ['twice', replay('b', paste).repeat(2)],
    ['in a JSON record', `${JSON.stringify({ time: '', level: 'error', msg: `failed:\n\n${replay('b', paste)}` })}\n`],
    ['in part', replay('b', paste).slice(0, 600)],
  ])('output that is replayed %s is read once', async (_, replayed) => {
    const texts = await read(ofUnit('a')('Error: Other') + ofUnit('b')(paste) + replayed);
    expect(texts.filter((text) => /Error: (Request|Other)|^panic: /.test(text))).toHaveLength(3);
  });

  test('rewritten records get their header back', async () => {
    const { log } = await openText(
      '23:59:59.900 INFO   tofu: TF_LOG: provider.demo: up: timestamp=2025-03-04T23:59:59.900+0100\n' +
        '00:00:00.100 ERROR  tofu: TF_LOG: vertex "a.b" error: Plugin did not respond\n',
    );
    expect(log.entry(1)).toMatchObject({ level: 'error', time: Date.parse('2025-03-05T00:00:00.100+01:00') });
  });
});
