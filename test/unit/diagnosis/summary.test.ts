import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { summaryText } from '#shared/diagnosis/summary-text';
import { recorded, scratchFile } from '../support/logs';
import { analysisOf, consoleLoss, consoleTrace, madeLog } from '../support/made-run';

const WHOLE = { cutOffRuns: [], retries: [], isTrimmed: false };
const CLI = join(import.meta.dirname, '../../../dist/cli.cjs');
const summary = (text: string, ...options: string[]) =>
  spawnSync(process.execPath, [CLI, 'summary', scratchFile(text), ...options], { encoding: 'utf8' });

test('the text names the culprit, its frame and the evidence', async () => {
  const text = summaryText(await analysisOf(recorded('cloudsearch-trace')), WHOLE, 'bash');
  expect(text).toMatch(/^The aws provider 5\.43\.0 panicked in ReadResource\n/);
  expect(text).toMatch(/Resource +module\.cloudsearch\.aws_cloudsearch_domain\.domain\n/);
  expect(text).toContain('domain.go:333');
  expect(text).toMatch(/Report to +https:\/\/github\.com\/hashicorp\/terraform-provider-aws\/issues\n/);
  expect(text).toContain('9 resources failed only because the plugin died');
  expect(text).toMatch(/line \d+: This call wrote its last line from runtime\/panic\.go/);
});

test('suspects are called suspects, and the next step is for the shell in use', async () => {
  const analysis = await analysisOf(consoleLoss('acme_thing.a') + consoleLoss('acme_thing.b') + consoleTrace());
  expect(summaryText(analysis, WHOLE, 'powershell')).toMatch(/one of these 2, in no order[\s\S]*\$env:TF_LOG/);
});

test('text that is not Terraform’s is not called healthy', async () => {
  expect(summaryText(await analysisOf('eggs\nmilk\n'), WHOLE, 'bash')).toContain('nothing here shows a run');
  expect(summaryText(await analysisOf(madeLog()), WHOLE, 'bash')).toBe(
    'No failure found.\n\nTerraform 1.9.8, 1 run, 0 calls',
  );
});

test('suspects are called ranked only where the log favours one', () => {
  expect(summary(recorded('same-type-trace')).stdout).toContain('most likely the first');
  expect(summary(recorded('same-type-burst-debug')).stdout).toContain('in no order');
});

test('a log that stops before its run ends is not said to have no failure', () => {
  const whole = recorded('cloudsearch-good');
  const cut = whole.slice(0, whole.lastIndexOf('Received request'));
  expect(summary(cut).stdout).toMatch(/^No verdict: the log stops before the run ends\./);
  expect([cut, whole].map((log) => JSON.parse(summary(log, '--json').stdout).cutOffRuns)).toEqual([[1], []]);
});

test.each([
  ['cut off', (whole: string) => whole.slice(0, whole.lastIndexOf('Received request')), /^No verdict: the log stops/],
  ['whole', (whole: string) => whole, /^No failure found\./],
])('the bundle of a log that is %s ends as the log does, and gives no totals', (_, cut, verdict) => {
  const log = scratchFile(cut(recorded('cloudsearch-good')));
  const run = (...words: string[]) => spawnSync(process.execPath, [CLI, ...words], { encoding: 'utf8' }).stdout;
  run('bundle', log, '--output', `${log}.zip`);
  const text = run('summary', `${log}.zip`);
  expect(text).toMatch(verdict);
  expect(text).toContain('1 run, trimmed for a bundle');
});

test('throttling is told with the run that met it', () => {
  const log = recorded('throttled');
  expect(summary(log).stdout).toContain(
    'No failure found. The run reached its end.\n\nThrottled 8 times, 18.0 s lost.\n',
  );
  expect(summary(log + recorded('cloudsearch-good')).stdout).toContain('18.0 s lost (run 1).');
  expect(JSON.parse(summary(log, '--json').stdout).retries).toMatchObject([{ run: 1, throttled: 8 }]);
});

test('an unfinished change that was saved is marked as tainted', () => {
  const { stdout } = summary(recorded('ctrl-c'));
  expect(stdout).toMatch(/create module\.cloudsearch\S+ \(id \S+\) \(tainted\)\n/);
  expect(stdout).toMatch(/create module\S+\["web"\] \(may be missing from the state\)\n.*tainted/);
});

test('a resource that is cleared by its start is named, with the true reason', () => {
  expect(summary(recorded('read-merged-colour')).stdout).toMatch(
    /line 8977: Cleared: \S+"api\.v2"\] was waiting on a different call/,
  );
});

test('the one call that a trace proves is counted', () => {
  expect(JSON.parse(summary(consoleTrace(), '--json').stdout).calls).toEqual({ ReadResource: 1 });
});

test('the line that is cited for the collateral names one of them', () => {
  const text = recorded('read-debug');
  const [{ evidence, collateral }] = JSON.parse(summary(text, '--json').stdout).failures;
  const { line } = evidence.find(({ reason }) => reason.includes('failed only because'));
  expect(text.split('\n')[line - 1]).toContain(JSON.stringify(collateral[0]));
});

test('a mistyped command is named as one where there is no display', () => {
  const { stderr } = spawnSync(process.execPath, [CLI, 'sumary'], { encoding: 'utf8', env: {} });
  expect(stderr).toContain('There is no file or command "sumary"');
});

test('a stuck call says what it waited for, and its type rests on the resource’s own file', () => {
  const { stdout } = summary(recorded('provider-sigquit'));
  expect(stdout).toMatch(/It had waited for .+ for the API to answer GetRole/);
  expect(stdout).toContain('such as role.go, fit aws_iam_role');
});

test('--json holds no positions in the index', () => {
  const { failures, runs } = JSON.parse(summary(consoleTrace(), '--json').stdout);
  expect(runs).toBe(1);
  expect(failures).toMatchObject([{ kind: 'panic', run: 1, evidence: [{ line: 4 }, { line: 6 }, { line: 7 }] }]);
  expect(Object.keys(failures[0]).filter((key) => /^(?:entry|call|suspectCalls)$/.test(key))).toEqual([]);
});

test.each([
  ['a crash', consoleTrace(), [0, 1, 1]],
  ['an error', madeLog().failed('acme_thing.a', 'denied').text, [0, 0, 1]],
  ['a healthy run', madeLog().text, [0, 0, 0]],
])('the exit status for %s follows --fail-on', (_, text, statuses) => {
  const options = [[], ['--fail-on', 'crash'], ['--fail-on', 'error']];
  expect(options.map((each) => summary(text, ...each).status)).toEqual(statuses);
});
