import { describe, expect, test } from 'vitest';
import { consoleLoss, verdictOf } from '../support/made-run';

const APPLY = 'ApplyResourceChange';
const ROOT = 'github.com/example/terraform-provider-acme/acme';
const LOGGER = '2020-03-04T10:00:00.000Z [DEBUG] plugin.terraform-provider-acme_v1.0.0_x4: ';
const STACK = ['goroutine 5 [running]:', `${ROOT}.resourceDiskCreate(0x1)`, `\t${ROOT}/resource_disk.go:7 +0x1`];
const relayed = (lines: string[], gap = '\n') => lines.map((line) => LOGGER + line + gap).join('');

describe('a trace', () => {
  test("whose first line fell inside one of core's keeps its message", async () => {
    const log = `2020/03/04 10:00:00 [TRACE] walking${relayed(['fatal error: concurrent map writes', '', ...STACK])}`;
    expect(await verdictOf(log)).toMatchObject({ kind: 'fatal', message: 'concurrent map writes' });
  });

  test('that is replayed and double-spaced is read whole', async () => {
    const log = `panic: oops\n\n${relayed(['', ...STACK], '\n\n')}`;
    expect(await verdictOf(log)).toMatchObject({ message: 'oops', provider: 'acme', frame: { line: 7 } });
  });

  test('of relayed frames that became links is found', async () => {
    const place = `${ROOT}/resource_disk.go:7`;
    const log = relayed([STACK[1]!, `\t[${place}](http://${place}) +0x1`]);
    expect(await verdictOf(log)).toMatchObject({ frame: { line: 7 } });
  });

  test("of core's keeps its bare message without the banner", async () => {
    const handler = 'github.com/hashicorp/terraform/internal/logging';
    const log = `oops\ngoroutine 1 [running]:\n${handler}.PanicHandler()\n\t${handler}/panic.go:5 +0x1\n`;
    expect(await verdictOf(log)).toMatchObject({ message: 'oops', provider: null });
  });

  test.each(['\n      ', '\\\n      \\ '])('in YAML that is folded with %j is unfolded', async (fold) => {
    const text = `failed:\\npanic: no such disk\\n\\n${STACK.join('\\n').replace('\t', '\\t')}\\n`;
    const verdict = await verdictOf(`    message: "${text.replaceAll(' ', fold)}"\n    reason: Failed\n`);
    expect(verdict).toMatchObject({ message: 'no such disk', frame: { line: 7 } });
  });

  test.each([
    'async create failed: recovered from panic: oops',
    'ERROR Observed a panic {"controller": "disk", "panic": "oops", "name": "a"}',
  ])('is not needed in %s', async (line) => {
    expect(await verdictOf(`${line}\n`)).toMatchObject({ kind: 'panic', message: 'oops' });
  });

  test('that was asked for and shows no call blames nobody', async () => {
    const log = 'acme_disk.a: Creating...\nSIGQUIT: quit\nPC=0x1 m=0 sigcode=0\n\ngoroutine 0 [idle]:\n';
    expect(await verdictOf(log)).toMatchObject({ kind: 'signal', address: null });
  });
});

describe('console output', () => {
  test.each(['acme_disk.a: Still creating... [10s elapsed]^CInterrupt received.', 'Error: execution halted'])(
    'shows an interrupt by %s',
    async (line) => expect(await verdictOf(`${line}\n`)).toMatchObject({ kind: 'interrupted' }),
  );

  test.each(['Error: ', '- '])('names the plugin that never started, after %j', async (lead) => {
    const verdict = await verdictOf(`${lead}Failed to instantiate provider "acme" to obtain schema: no such file\n`);
    expect(verdict).toMatchObject({ kind: 'error', provider: 'acme' });
  });

  test('that quotes an error in a planned value is healthy', async () => {
    expect(await verdictOf('  + note = "Plugin did not respond"\nPlan: 1 to add.\n')).toBeUndefined();
  });

  test.each([
    [['acme_disk.a'], null, 'acme_disk.a'],
    [['acme_disk.a', 'acme_disk.b'], null, null],
    [['acme_disk.a', 'acme_disk.b'], 'acme_disk.a', null],
  ])('as JSON suspects each of the failed steps %j, with one error for %s', async (failed, named, address) => {
    const event = (type: string) => (addr: string) => {
      const head = { '@level': 'info', '@message': addr, '@module': 'terraform.ui' };
      const hook = { resource: { addr }, action: 'create' };
      return `${JSON.stringify({ ...head, '@timestamp': '2026-03-04T10:00:00.000000Z', hook, type })}\n`;
    };
    const steps = [...failed.map(event('apply_start')), ...failed.map(event('apply_errored'))].join('');
    const log = `${steps}${consoleLoss(named, APPLY)}\npanic: oops\n\n${STACK.join('\n')}\n`;
    expect(await verdictOf(log)).toMatchObject({ address, resourceType: 'acme_disk' });
  });
});
