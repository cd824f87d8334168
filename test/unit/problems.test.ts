import { describe, expect, test } from 'vitest';
import { problemsApi } from '#engine/api/problems';
import type { Filter } from '#engine/context';
import { openText, recorded } from './support/logs';

async function problemsOf(text: string, filter: Filter | null = null) {
  const { input, log, analysis } = await openText(text);
  const api = problemsApi({ input, log, analysis, filter });
  return { api, log, rows: (open: string[] = []) => api.problemRows({ run: 0, filtered: true, open }, 0, 1000) };
}

const logOf = (...lines: string[]) => lines.map((line) => `2025-01-01T00:00:00.000Z ${line}\n`).join('');

describe('the list', () => {
  test('starts with the failure, and groups the resources that failed with it', async () => {
    const { api, log, rows } = await problemsOf(recorded('cloudsearch-trace'));
    expect(rows()[0]).toMatchObject({
      severity: 'failure',
      failure: 0,
      title: expect.stringContaining('set item just set'),
    });
    const lost = rows().find(({ title }) => title === 'Plugin did not respond')!;
    const occurrences = rows([lost.key]).filter(({ level }) => level === 2);
    expect(occurrences).toHaveLength(lost.count);
    for (const { entry, subject } of occurrences) {
      expect(log.text(entry)).toContain('Plugin did not respond');
      expect(api.errorEntryOf(0, subject)).toBe(entry);
    }
  });

  test('leaves out what healthy runs log', async () => {
    const { api, rows } = await problemsOf(recorded('cloudsearch-good'));
    expect(rows().map(({ title }) => title)).toEqual(['AWS account ID not found for provider']);
    expect(api.problemTotals({ run: 0, filtered: false, open: [] }).noise).toBeGreaterThan(0);
  });

  test('groups across names and numbers, but not across status codes', async () => {
    const { rows } = await problemsOf(
      logOf(
        '[WARN]  queue "a" (id-1) gave 403',
        '[WARN]  queue "b" (id-2) gave 403',
        '[WARN]  queue "c" (id-3) gave 500',
        '[ERROR] disk full',
      ),
    );
    expect(rows().map(({ severity, count }) => `${severity} ${count}`)).toEqual(['error 1', 'warning 2', 'warning 1']);
  });

  test('does not list the lines of a trace that was relayed at ERROR', async () => {
    const trace = ['panic: boom', 'goroutine 1 [running]:', 'main.f()', '\ta.go:1 +0x1'];
    const { rows } = await problemsOf(
      logOf(...trace.map((line) => `[ERROR] provider.terraform-provider-x_v1.0.0: ${line}`)),
    );
    expect(rows()).toMatchObject([{ severity: 'failure' }]);
  });

  test('counts a lost call once, and keeps one that no resource answers for', async () => {
    const { rows } = await problemsOf(recorded('apply-trace'));
    const lost = rows().filter(({ title }) => /did not respond|cancelled|rpc error/.test(title));
    expect(lost.map(({ count }) => count)).toEqual([10, 6]);
    const alone = await problemsOf(
      logOf('[ERROR] plugin.(*GRPCProvider).Stop: error="rpc error: code = Unavailable desc = EOF"'),
    );
    expect(alone.rows()).toMatchObject([{ title: expect.stringContaining('Unavailable') }]);
  });

  test('counts an error once that is both logged and printed', async () => {
    const { rows } = await problemsOf(recorded('read-merged-colour'));
    expect(rows().find(({ title }) => title === 'Plugin did not respond')?.count).toBe(6);
  });

  test('counts an error once that both the provider and core log, under its address', async () => {
    const { api, log, rows } = await problemsOf(recorded('ctrl-c'));
    const titled = (start: string) => rows().filter(({ title }) => title.startsWith(start));
    expect(titled('creating IAM Role (shop-web)')).toMatchObject([
      { count: 1, subject: 'module.iam.aws_iam_role.service["web"]', source: 'aws' },
    ]);
    expect(titled('describing SSM parameter')).toMatchObject([
      { count: 1, subject: 'aws_ssm_parameter.endpoint[2]', title: expect.stringContaining('caused by') },
    ]);
    expect(titled('listing tags for ECR')).toMatchObject([{ count: 2 }]);
    const row = api.problemRowOf({ run: 0, filtered: false, open: [] }, log.entryAtLine(18_757));
    expect(rows()[row!]!.title).toContain('describing SSM parameter');
  });

  test('pairs equal errors one to one, and only within a type', async () => {
    const returned = (type: string) =>
      `[WARN]  provider.terraform-provider-x_v1.0.0: Response contains warning diagnostic: diagnostic_summary=old tf_resource_type=${type}`;
    const printed = (name: string) => `\nWarning: old\n\n  with x_a.${name},\n  on main.tf line 1:\n\n`;
    const { rows } = await problemsOf(logOf(...['x_b', 'x_a', 'x_a'].map(returned)) + printed('one') + printed('two'));
    const occurrences = rows([rows()[0]!.key]).slice(1);
    expect(occurrences.map(({ subject }) => subject)).toEqual(['x_b', 'x_a.one', 'x_a.two']);
  });

  test.each(['api-403', 'read-error'])('does not repeat the failure of %s as an error', async (name) => {
    const { rows } = await problemsOf(recorded(name));
    const [failure, ...rest] = rows();
    expect(rest.filter(({ title }) => title.startsWith(failure!.title.slice(0, 40)))).toEqual([]);
  });

  test('is that of one run', async () => {
    const { api } = await problemsOf(recorded('read-two-runs'));
    const severities = (run: number) =>
      new Set(api.problemRows({ run, filtered: false, open: [] }, 0, 1000).map(({ severity }) => severity));
    expect(severities(0)).toEqual(new Set(['warning']));
    expect(severities(1)).toEqual(new Set(['failure', 'error', 'warning']));
  });

  test('obeys the filter', async () => {
    const filter = {
      entries: [1],
      hasEntry: (entry: number) => entry === 1,
      hasCall: () => true,
      highlights: () => [],
    };
    const { api, rows } = await problemsOf(logOf('[WARN]  try 1', '[WARN]  try 2', '[WARN]  other'), filter);
    expect(rows()).toMatchObject([{ title: 'try 2', count: 1 }]);
    expect(api.problemTotals({ run: 0, filtered: true, open: [] })).toMatchObject({ groups: 1, allGroups: 2 });
  });
});

describe('a run with no failure', () => {
  const endingOf = async (text: string) => (await problemsOf(text)).api.runOutcome(0)?.ending;
  const good = recorded('cloudsearch-good');

  test('is complete only if the log holds its end', async () => {
    expect(await endingOf(good)).toBe('complete');
    expect(await endingOf(good.slice(0, good.indexOf('tf_rpc=ReadResource')))).toBe('cut-off');
    for (const share of [0.001, 0.1, 0.3, 0.5, 0.7, 0.9]) {
      expect(await endingOf(good.slice(0, good.length * share))).not.toBe('complete');
    }
  });

  test('has its own ending among other runs', async () => {
    const cut = good.slice(0, good.lastIndexOf('\n', good.indexOf('tf_rpc=ReadResource')) + 1);
    const { api } = await problemsOf(
      cut + good + recorded('cloudsearch-trace') + logOf('[INFO]  Terraform version: 1.9.0'),
    );
    expect(api.runEndings()).toEqual(['cut-off', 'complete', null, 'unknown']);
  });

  test('is cut off with a call open, though the log shows no plugin start', async () => {
    const providerOnly = recorded('read-provider-only');
    expect(
      await endingOf(providerOnly.slice(0, providerOnly.lastIndexOf('\n', providerOnly.indexOf('HTTP Response')))),
    ).toBe('cut-off');
  });

  test.each([
    ['a.b: Creating...\nApply complete! Resources: 1 added.\n', 'complete'],
    ['Plan: 1 to add, 0 to change, 0 to destroy.\na.b: Creating...\n', 'cut-off'],
    ['some other text\n', 'unknown'],
  ])('reads the console text %j as %s', async (text, ending) => expect(await endingOf(text)).toBe(ending));
});
