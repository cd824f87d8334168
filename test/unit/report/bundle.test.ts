import { readdirSync, readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { makeBundle } from '#engine/bundle/make-bundle';
import { type OpenLog, openLog } from '#engine/open-log';
import { defaultRequest } from '#shared/report/bundle';
import { allOf, bundleOf, core, crashLog, fileOf, inCall } from '../support/bundles';
import { fixturePath, openText, recorded } from '../support/logs';

/** The fake secrets and personal details that the recorded logs hold. */
const RECORDED_SECRETS =
  /hunter2|tok_live_|FakeS3cr3t|db\.internal|jane\.doe|481516234200|MIIE|FAKEFAKE|FakeSessionToken|\/home\/dev\b/;

function verdictOf({ analysis }: OpenLog) {
  const [failure] = analysis.failures;
  if (!failure) return null;
  const { kind, provider, providerVersion, rpc, resourceType, requestId, signature, goroutines, frame, address } =
    failure;
  return {
    kind,
    provider,
    providerVersion,
    rpc,
    resourceType,
    requestId,
    signature,
    goroutines,
    line: frame?.line,
    isProven: !!address,
  };
}

const samples = [
  ...readdirSync(fixturePath('recorded')).map((name) => [name, () => recorded(name.replace('.log.gz', ''))] as const),
  ...readdirSync(fixturePath('pasted')).map(
    (name) => [name, () => readFileSync(fixturePath(`pasted/${name}`))] as const,
  ),
];

test.each(samples)('the zip made from %s is small, leaks nothing and gives the same verdict', async (_name, read) => {
  const opened = await openText(read());
  const { failures, runs } = opened.analysis;
  const bundle = await makeBundle(opened, defaultRequest(failures.length > 0 ? 0 : null, runs.length - 1));
  expect(bundle.zip.length).toBeLessThan(250_000);
  expect(allOf(bundle)).not.toMatch(RECORDED_SECRETS);
  expect(verdictOf(await openText(bundle.zip))).toEqual(verdictOf(opened));
});

test('a bundle of format version 1 still opens', async () => {
  const opened = await openLog(fixturePath('bundle-v1.zip'));
  onTestFinished(() => opened.input.close());
  expect(opened.input.member).toBe('debug.log');
  const [failure] = opened.analysis.failures;
  expect(failure).toMatchObject({
    kind: 'panic',
    message: "set item just set doesn't exist",
    address: 'module.cloudsearch.aws_cloudsearch_domain.domain',
    requestId: '944f5262-aa75-ae59-3f87-ee4973bbe8a5',
    frame: { line: 333 },
    goroutines: 1,
  });
  expect(opened.analysis.calls(0)[failure!.call!]).toMatchObject({ rpc: 'ReadResource', status: 'panicked' });
});

test('the summary names its format and the failure', async () => {
  expect(JSON.parse(fileOf(await bundleOf(crashLog({})), 'summary.json'))).toMatchObject({
    format: 'faultline-bundle',
    formatVersion: 1,
    tool: { name: 'terraform', version: '1.9.8' },
    failures: [{ kind: 'panic', address: 'acme_database.orders' }],
  });
});

test('each gap is marked, and an entry or a time range can be added back', async () => {
  const later = core('Second thing').replace('10:00:00', '10:00:05');
  const during = [core('First thing'), later, inCall('Creating')].join('\n');
  const log = crashLog({ during }) + core('The end').replace('10:00:00', '10:00:09');
  expect(fileOf(await bundleOf(log), 'debug.log')).toContain('\n# Faultline left out 2 entries from line 6 to 7\n');
  expect(fileOf(await bundleOf(log, { entries: [5] }), 'debug.log')).toContain(
    'First thing\n# Faultline left out 1 entry at line 7\n',
  );
  const start = Date.parse('2026-03-04T10:00:04Z');
  const ranges = [{ run: 0, start, end: start + 2000 }];
  expect(fileOf(await bundleOf(log, { ranges }), 'debug.log')).toMatch(/1 entry at line 6\n.*Second thing\n/);
});

test('a call too long to keep loses its middle, and says so', async () => {
  const polls = Array.from({ length: 6000 }, (_, count) => inCall(`Waiting, attempt ${count}`));
  const bundle = await bundleOf(crashLog({ during: polls.join('\n') }));
  expect(bundle.notices).toEqual([expect.stringContaining('from its middle did not fit')]);
  expect(fileOf(bundle, 'debug.log')).toMatch(/attempt 0:.*left out.*attempt 5999:/s);
});

test('a healthy log gives its slowest calls, and no issue to open', async () => {
  const bundle = await bundleOf(recorded('cloudsearch-good'));
  expect(bundle.sections.map(({ id }) => id)).toContain('slowest');
  expect(bundle.files.map(({ name }) => name)).toEqual(['report.md', 'debug.log', 'summary.json']);
  expect(bundle.issue).toBeNull();
});

test('the same log gives the same bytes', async () => {
  expect((await bundleOf(crashLog({}))).zip).toEqual((await bundleOf(crashLog({}))).zip);
});

test('a hidden word that is part of the resource type does not change the verdict', async () => {
  const bundle = await bundleOf(recorded('cloudsearch-trace'), { hide: ['cloudsearch'] });
  expect(bundle.notices).toEqual([]);
  expect(fileOf(bundle, 'report.md')).toContain('9 other resources failed only because the plugin died');
});

test('the trimmed log shows every create that the API accepted', async () => {
  const accepted = async (log) =>
    (await openText(log)).analysis.failures[0].unfinishedChanges.filter(({ isAccepted }) => isAccepted).length;
  expect(await accepted(fileOf(await bundleOf(recorded('apply-trace')), 'debug.log'))).toBe(9);
});

test('the report says whose code raised the panic', async () => {
  const paste = readFileSync(fixturePath('pasted/onelogin-apply-nil-in-client-sdk.log'), 'utf8');
  expect(fileOf(await bundleOf(paste), 'report.md')).toMatch(
    /raised in API client code, `\S+onelogin-go-sdk`, which was called in/,
  );
});

test('the report of a hung call says what it waited for', async () => {
  const bundle = await bundleOf(recorded('provider-sigquit'));
  expect(fileOf(bundle, 'report.md')).toContain('waited for 1 min 15 s for the API to answer GetRole');
});

test('with the evidence turned off, the report blames no resource that the whole log does not', async () => {
  const other = ['Starting apply for acme_database.other', 'acme_database.other: applying the planned Create change'];
  const log = crashLog({}).replace('\n', `\n${core(other[0])}\n${core(other[1], 'DEBUG')}\n`);
  expect((await openText(log)).analysis.failures[0]).toMatchObject({ address: null });
  const bundle = await bundleOf(log, { omit: ['evidence', 'diagnostics'], entries: [3, 4] });
  expect(bundle.notices).toEqual([
    expect.stringMatching(/not give the same verdict .* does not show the same resource\./),
  ]);
  expect(fileOf(bundle, 'report.md')).not.toContain('- Resource:');
  expect(JSON.parse(fileOf(bundle, 'summary.json')).failures[0].address).toBeNull();
});

test('a plugin that core killed on shutting down does not read as a crash once trimmed', async () => {
  const log = [
    core('Terraform version: 1.9.8'),
    core('provider: plugin failed to exit gracefully', 'WARN'),
    core(
      'provider: plugin process exited: path=terraform-provider-acme_v2.4.1_x5 pid=5 error="signal: killed"',
      'DEBUG',
    ),
  ].join('\n');
  const trimmed = await openText(fileOf(await bundleOf(log), 'debug.log'));
  expect(trimmed.analysis.failures).toEqual([]);
});

const FRAME = 'github.com/acme/terraform-provider-acme/db.(*database).Read';
const TRACE = ['', 'goroutine 7 [running]:', `${FRAME}(0xc0001, {0x2a?})`, '\t/src/db/database.go:40 +0x1b'];
const LOST = 'The plugin encountered an error, and failed to respond to the plugin.(GRPCProvider).ReadResource call.';

test.each([
  ['a frame that became a link', ['panic: boom', ...TRACE].join('\n').replace(FRAME, `[${FRAME}](http://${FRAME})`)],
  [
    'a built-in provider’s prefix',
    [
      'panic: boom',
      ...TRACE.map((line) => `2016/10/11 08:00:00 [DEBUG] plugin: terraform: acme-provider (internal) ${line}`),
    ].join('\n'),
  ],
  [
    'a diagnostic on one line',
    [
      `│ Error: Plugin did not respond │ │ with acme_database.a, │ on main.tf line 1, in resource "acme_database" "a": │ 1: resource "acme_database" "a" { │ │ ${LOST}`,
      '',
      'panic: boom',
      ...TRACE,
    ].join('\n'),
  ],
  [
    'an instance key that is wrapped',
    'Error: Provider produced inconsistent result after apply\n\nWhen applying changes to acme_database.a["walnut\npickle"], provider "provider[\\"registry.terraform.io/acme/acme\\"]" produced an unexpected new value: .size: was null, but now cty.True.',
  ],
])('a paste with %s gives the same verdict once redacted', async (_name, paste) => {
  const verdict = verdictOf(await openText(paste));
  const bundle = await bundleOf(paste);
  expect(verdict?.line ?? verdict?.isProven).toBeTruthy();
  expect(bundle.notices).toEqual([]);
  expect(verdictOf(await openText(bundle.zip))).toEqual(verdict);
});
