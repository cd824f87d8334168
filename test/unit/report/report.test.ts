import { expect, test } from 'vitest';
import { code, fenced, fenceless } from '#shared/report/markdown';
import { bundleOf, crashLog, fileOf, reply } from '../support/bundles';
import { openText, recorded } from '../support/logs';

/** What GitHub would render as anything but code. */
const outsideCode = (markdown: string) =>
  markdown.replace(/^(`{3,})\w*\n.*?\n\1$/gms, '').replace(/(?<!`)(`+)(?!`).*?(?<!`)\1(?!`)/g, '');

test('the report has what a maintainer asks for', async () => {
  const report = fileOf(await bundleOf(recorded('cloudsearch-trace')), 'report.md');
  expect(report.match(/^#+ .*/gm)).toEqual([
    '# The aws provider 5.43.0 panicked in ReadResource for `aws_cloudsearch_domain`',
    '## Versions',
    '## Affected resource and operation',
    '## What happened',
    '## Stack trace',
    '## Last API exchange',
    '## Expected behavior',
    '## Configuration',
    '## Steps to reproduce',
    '## Debug log',
  ]);
  for (const fact of ['Terraform v1.5.7', 'aws v5.43.0', 'terraform-plugin-sdk v2.33.0', 'linux_amd64']) {
    expect(report).toContain(`\`${fact}\``);
  }
  expect(report).toContain('<PendingDeletion>true</PendingDeletion>');
});

test('no log text can leave its fence or mention anyone, even when it is revealed', async () => {
  const attack = '@octocat ``` <img src=x> #12';
  const log = crashLog({ message: `"${attack}"\n\`\`\`\n@owner`, address: `acme_database.orders["${attack}"]` });
  const bundle = await bundleOf(log, { reveal: [attack, '@owner'] });
  const report = fileOf(bundle, 'report.md');
  expect(report).toContain(attack);
  expect(outsideCode(report)).not.toMatch(/@|<img|#12/);
  const { searchParams } = new URL(bundle.issue!.url);
  expect(outsideCode(searchParams.get('body')!)).not.toMatch(/@|<img|#12/);
  expect(searchParams.get('title')).not.toContain('@');
});

test('delimiters outgrow the backticks in the text', () => {
  expect(code('`a``\nb')).toBe('``` `a`` b ```');
  expect(fenced('````\n@a', 100)).toBe('`````text\n````\n@a\n`````');
  expect(fenceless('```\n~~~', 100)).not.toMatch(/```|~~~/);
});

test('a huge failure still fits in an issue and in an address', async () => {
  const items = Array.from({ length: 900 }, (_, id) => ({ id, status: 'ACTIVE' }));
  const log = crashLog({ message: 'the value is not valid '.repeat(2500), during: reply(JSON.stringify({ items })) });
  const bundle = await bundleOf(log);
  expect(fileOf(bundle, 'report.md').length).toBeLessThan(65_536);
  expect(bundle.issue!.url.length).toBeLessThanOrEqual(5000);
});

test.each([
  ['hashicorp', 'aws', '00_bug_report.yml', ['tf_version', 'affected_resource', 'actual_behavior', 'log_snippet']],
  ['hashicorp', 'azurerm', 'Bug_Report.yml', ['terraform', 'azurerm', 'resource', 'actual', 'debug']],
  ['hashicorp', 'google', '00_bug.yml', ['terraform-version', 'affected-resources', 'actual-behavior', 'debug-output']],
  ['mongodb', 'mongodbatlas', 'bug_report.yml', ['provider_version', 'tf_version', 'current_behaviour', 'logs']],
  ['acme', 'acme', null, ['body']],
])('the issue for %s/%s uses that form’s own fields', async (owner, name, template, ids) => {
  const log = crashLog({})
    .replaceAll('github.com/acme', `github.com/${owner}`)
    .replace(/(?<=provider-)acme|acme(?=_)/g, name);
  const url = new URL((await bundleOf(log)).issue!.url);
  expect(url.pathname).toBe(`/${owner}/terraform-provider-${name}/issues/new`);
  expect(url.searchParams.get('template')).toBe(template);
  expect([...url.searchParams.keys()].filter((id) => id !== 'template')).toEqual(['title', ...ids]);
  for (const id of ['tf_version', 'debug', 'logs']) expect(url.searchParams.get(id) ?? '').not.toContain('`');
});

test('the report says that the API throttled a run', async () => {
  expect(fileOf(await bundleOf(recorded('throttled')), 'report.md')).toContain('\nThrottled 8 times, 18.0 s lost.\n');
});

test.each(['ctrl-c', 'waiter-goroutine-trace'])('the report of %s lists its unfinished changes', async (name) => {
  const changes = (await openText(recorded(name))).analysis.failures[0]!.unfinishedChanges;
  for (const aliasNames of [false, true]) {
    const report = fileOf(await bundleOf(recorded(name), { aliasNames }), 'report.md');
    expect(report).toContain(`## Unfinished changes\n\n${changes.length} changes were cut off`);
    expect(report.match(/^- create `/gm)).toHaveLength(changes.length);
    expect(report.split(', id `').length - 1).toBe(changes.filter(({ id }) => id).length);
    expect(report.split('(tainted)').length - 1).toBe(changes.filter(({ isTainted }) => isTainted).length);
    expect(report).not.toMatch(/481516234200|product-dev|alpha\/image|shop-api/);
    if (name === 'ctrl-c')
      expect(report).toMatch(/, id `arn:aws:ecr:us-east-1:REDACTED_ACCOUNT_1:repository\/REDACTED_\d+`/);
  }
});

test('text that is not Terraform’s gets a warning, and no report of a run', async () => {
  const bundle = await bundleOf('hello\n');
  expect(bundle.notices).toEqual([expect.stringContaining('Nothing in this log shows a run')]);
  expect(fileOf(bundle, 'report.md')).toMatch(/^# A log that shows no run/);
  expect((await bundleOf(recorded('cloudsearch-good'))).notices).toEqual([]);
});
