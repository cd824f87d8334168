import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { fstatSync, readdirSync } from 'node:fs';
import { open, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { openInput } from '#engine/input/open-input';
import { openLog } from '#engine/open-log';
import { InputError, MAX_ARCHIVE_MEMBERS, MAX_NESTING } from '#shared/limits';
import { openText, recorded, scratchFile } from '../support/logs';
import { ENCODERS, pasted, textsOf, ZSTD_BLOCK_BYTES, ZSTD_HEADER, zipOf, zstdBlockHeader, zstdOf } from './support';

const debugLog = recorded('cloudsearch-debug');
const crash = pasted('atlas-read-one-line-json-config');
const isWindows = process.platform === 'win32';
const read = async (content: string | Uint8Array) => textsOf((await openText(content)).log);

async function expectRefusal(path: string, cause: RegExp) {
  const error = await openInput(path).catch((thrown: unknown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect((error as InputError).message).toMatch(cause);
}

function useTemporaryFolder(folder: string) {
  for (const name of ['TMPDIR', 'TEMP']) vi.stubEnv(name, folder);
  onTestFinished(() => void vi.unstubAllEnvs());
}

test.each(Object.entries(ENCODERS))('%s is known by its content', async (_, encode) => {
  expect(await read(encode(debugLog + crash))).toEqual(await read(debugLog + crash));
});

test.skipIf(isWindows)('a pipe is read to its end', async () => {
  const pipe = join(dirname(scratchFile('')), 'pipe');
  execFileSync('mkfifo', [pipe]);
  const [{ log, input }] = await Promise.all([openLog(pipe), writeFile(pipe, gzipSync(debugLog))]);
  onTestFinished(input.close);
  expect(textsOf(log)).toEqual(await read(debugLog));
});

test.skipIf(isWindows)('a pipe that stays silent can be cancelled', async () => {
  const pipe = join(dirname(scratchFile('')), 'pipe');
  execFileSync('mkfifo', [pipe]);
  const aborter = new AbortController();
  const opening = openInput(pipe, { signal: aborter.signal });
  const writer = await open(pipe, 'w');
  onTestFinished(() => writer.close());
  await setTimeout(50);
  aborter.abort(new Error('Cancelled'));
  await expect(opening).rejects.toThrow('Cancelled');
});

describe('a zip', () => {
  const members = {
    'unit tests/1.txt': `panic: boom\n\ngoroutine 1 [running]:\n${'ok\n'.repeat(9000)}`,
    'plan/2.txt': recorded('cloudsearch-debug').slice(0, 20_000),
    'apply/3.txt.gz': gzipSync(ENCODERS['UTF-16LE'](crash)),
    'logo.png': Buffer.alloc(50_000),
  };

  test('opens at the member that holds the failure', async () => {
    const { input, log } = await openText(await zipOf(members));
    expect(input).toMatchObject({ member: 'apply/3.txt.gz', members: Object.keys(members), notices: [] });
    expect(textsOf(log)).toEqual(await read(crash));
  });

  test('opens at the member that is asked for', async () => {
    const zip = await zipOf(members);
    expect((await openText(zip, { member: 'unit tests/1.txt' })).log.text(0)).toBe('panic: boom');
    await expect(openText(zip, { member: 'none' })).rejects.toThrow('has no member called none');
    expect((await openText(gzipSync(zip), { member: 'plan/2.txt' })).input.member).toBe('plan/2.txt');
    await expect(openText(crash, { member: 'none' })).rejects.toThrow('is not a zip');
  });

  test('that is a bundle opens at its log', async () => {
    const zip = await zipOf({ 'report.md': crash, 'debug.log': 'x', 'summary.json': '{}' });
    expect((await openText(zip)).input.member).toBe('debug.log');
  });
});

test.each([
  ['gzip', async () => gzipSync(debugLog)],
  ['zstd', async () => zstdOf(Buffer.from(debugLog))],
  ['zip', () => zipOf({ 'a.txt': 'Set up job\n', 'b.txt': debugLog })],
])('a cut-off %s gives what is there, and says so', async (_, pack) => {
  const packed = await pack();
  const { log, input } = await openText(packed.subarray(0, packed.length * 0.7));
  expect(input.notices).toEqual([expect.stringContaining('cut off')]);
  expect(log.entryCount).toBeGreaterThan(100);
  expect(textsOf(log).slice(0, -1)).toEqual((await read(debugLog)).slice(0, log.entryCount - 1));
});

describe('bad input', () => {
  test.each([
    ['nothing', '', /is empty/],
    ['blank lines', '\ufeff\r\n \n', /is empty/],
    ['an empty gzip', gzipSync(''), /is empty/],
    ['random bytes', Buffer.concat([Buffer.from('x'), randomBytes(5000)]), /is a binary file/],
    ['UTF-16 with no mark', Buffer.from(crash, 'utf16le'), /byte-order mark/],
    ['xz', Buffer.from('fd377a585a0000', 'hex'), /is an xz archive/],
    ['tar', gzipSync(`${'debug.log'.padEnd(257, '\0')}ustar\0\n${crash}`), /is a tar archive/],
    ['the head of a gzip', gzipSync(crash).subarray(0, 12), /gzip data that is cut off/],
    ['damaged zstd', Buffer.concat([ZSTD_HEADER, Buffer.alloc(99, 0xff)]), /zstd data that is cut off or damaged/],
    ['the head of a zip', 'PK\x03\x04', /cut off before its first file/],
  ])('%s is refused by its cause', (_, content, cause) => expectRefusal(scratchFile(content), cause));

  test('a missing file and a folder are refused by their cause', async () => {
    const file = scratchFile('');
    await expectRefusal(`${file}.gone`, /debug\.log\.gone does not exist/);
    await expectRefusal(dirname(file), /is a folder/);
  });

  test('a log with a binary body in it is read', async () => {
    const { log } = await openText(`2025/03/04 10:00:00 [DEBUG] Reply:\n${'\0\x01'.repeat(500)}\n`);
    expect(log.level(0)).toBe('debug');
  });
});

describe('limits', () => {
  const megabytes = Buffer.alloc(16 * 2 ** 20, '\n');

  test('a gzip bomb is refused', () =>
    expectRefusal(scratchFile(Buffer.concat(Array(200).fill(gzipSync(megabytes)))), /more than 400 times its size/));

  test('a zstd bomb is refused', () => {
    const block = Buffer.concat([zstdBlockHeader('repeat', ZSTD_BLOCK_BYTES, false), Buffer.from('\n')]);
    return expectRefusal(scratchFile(Buffer.concat([ZSTD_HEADER, ...Array(100_000).fill(block)])), /400 times/);
  });

  test('a bomb spread over the members of a zip is refused', async () => {
    const member = gzipSync(megabytes);
    const zip = await zipOf(Object.fromEntries(Array.from({ length: 100 }, (_, n) => [`${n}.gz`, member])));
    await expectRefusal(scratchFile(zip), /400 times/);
  });

  test('an endless line is refused while it is unpacked', () =>
    expectRefusal(
      scratchFile(Buffer.concat(Array(9).fill(gzipSync(Buffer.alloc(megabytes.length))))),
      /line longer than 128 MiB/,
    ));

  test('nesting is read up to its limit', async () => {
    let packed = Buffer.from(crash);
    for (let depth = 0; depth < MAX_NESTING; depth++) packed = gzipSync(packed);
    expect(await read(packed)).toEqual(await read(crash));
    await expectRefusal(scratchFile(gzipSync(packed)), /nested more than 4 deep/);
  });

  test('too many members are refused', () => {
    const folderHeader = Buffer.from(`504b0304${'00'.repeat(22)}010000002f`, 'hex');
    return expectRefusal(
      scratchFile(Buffer.concat(Array(MAX_ARCHIVE_MEMBERS + 1).fill(folderHeader))),
      /10,000 members/,
    );
  });
});

describe('a copy', () => {
  test.skipIf(isWindows)('is private and has no name', async () => {
    const file = scratchFile(gzipSync(crash));
    useTemporaryFolder(dirname(file));
    const input = await openInput(file);
    onTestFinished(input.close);
    expect(fstatSync(input.fd).mode & 0o077).toBe(0);
    expect(readdirSync(dirname(file))).toEqual(['debug.log']);
  });

  test('that cannot be written says where, and what to do', async () => {
    const file = scratchFile(gzipSync(crash));
    useTemporaryFolder(join(dirname(file), 'missing'));
    await expectRefusal(file, /missing cannot be written to \(ENOENT\)\. Set /);
  });

  test('can be cancelled', async () => {
    const signal = AbortSignal.abort(new Error('Cancelled'));
    await expect(openInput(scratchFile(gzipSync(debugLog)), { signal })).rejects.toThrow('Cancelled');
  });

  test.skipIf(process.platform !== 'linux')('leaves no file open, whatever becomes of it', async () => {
    const zip = await zipOf({ a: gzipSync(crash), b: pasted('composed-terragrunt-prefix') });
    const files = [zip, zip.subarray(0, 900), gzipSync(''), gzipSync(crash).subarray(0, 12)].map((bytes) =>
      scratchFile(bytes),
    );
    const before = readdirSync('/proc/self/fd').length;
    for (const opened of await Promise.allSettled(files.map((file) => openInput(file)))) {
      if (opened.status === 'fulfilled') opened.value.close();
    }
    expect(readdirSync('/proc/self/fd')).toHaveLength(before);
  });
});
