import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { compareApi } from '#engine/api/compare';
import type { Call } from '#shared/calls/call';
import { diffBodies } from '#shared/compare/body-diff';
import { type Absence, compareCalls } from '#shared/compare/calls';
import { type Digest, digestCalls } from '#shared/compare/digest';
import { commandOf, obviousPair } from '#shared/compare/pick';
import type { Reply } from '#shared/compare/replies';
import { compareReplies, differs } from '#shared/compare/reply-diff';
import { compareVersions } from '#shared/compare/versions';
import { openText, recorded } from './support/logs';

const changesOf = (before: unknown, after: unknown) => {
  const text = (body: unknown) => (typeof body === 'string' ? body : JSON.stringify(body));
  return diffBodies(text(before), text(after)).changes.map(
    ({ path, before, after }) => `${path.join('.')}: ${before} > ${after}`,
  );
};

describe('bodies', () => {
  test('request ids and dates are set aside, but not a date that turns null', () => {
    const before = {
      RequestId: 'a',
      Made: '2026-01-02T10:00:00Z',
      LastModifiedDate: 1700000000,
      Expires: '2026-01-02T10:00:00Z',
      Account: 1700000000,
    };
    const after = {
      RequestId: 'b',
      Made: '2026-01-03T10:00:00Z',
      LastModifiedDate: 1700000009,
      Expires: null,
      Account: 1700000009,
    };
    expect(changesOf(before, after)).toEqual([
      'Expires: 2026-01-02T10:00:00Z > null',
      'Account: 1700000000 > 1700000009',
    ]);
    expect(diffBodies(JSON.stringify(before), JSON.stringify(after)).setAside).toBe(3);
  });

  test('items are matched by name, whatever their order', () => {
    const before = {
      items: [
        { name: 'a', size: 1 },
        { name: 'b', size: 2 },
      ],
    };
    const after = { items: [{ name: 'new' }, { name: 'b', size: 3 }, { name: 'a', size: 1 }] };
    expect(changesOf(before, after)).toEqual(['items.[b].size: 2 > 3', 'items.[new]: null > present']);
  });

  test('a change of type or shape shows', () => {
    expect(changesOf({ a: 1, b: null, c: [] }, { a: '1', b: { d: true }, c: {} })).toEqual([
      'a: 1 (number) > 1 (string)',
      'b: null > {…}',
      'b.d: null > true',
      'c: [] (array) > {} (object)',
    ]);
  });

  test('what a cut-off body lacks is not reported as removed', () => {
    const cut = '<r><a>2</a><b>te';
    expect(changesOf('<r><a>1</a><b>text</b><c>3</c></r>', cut)).toEqual(['r.a: 1 > 2']);
    expect(diffBodies('<r/>', cut).isPartial).toBe(true);
  });

  test('a long value is shown where it differs', () => {
    const [change] = changesOf({ policy: `${'x'.repeat(500)}Allow` }, { policy: `${'x'.repeat(500)}Deny` });
    expect(change).toMatch(/^policy: …x{30}Allow > …x{30}Deny$/);
  });

  test('plain text is compared whole', () => {
    expect(changesOf('all well', 'Bad gateway')).toEqual([': all well > Bad gateway']);
  });

  test('layout and the order of keys make no difference', () => {
    fc.assert(
      fc.property(fc.dictionary(fc.string(), fc.jsonValue()), (value) => {
        const reversed = Object.fromEntries(Object.entries(value).reverse());
        expect(changesOf(JSON.stringify(value, null, 1), reversed)).toEqual([]);
      }),
    );
  });
});

test('replies are matched by request, then by name', () => {
  const reply = (entry: number, label: string, request: string, body: string): Reply => ({
    entry,
    call: null,
    requestId: null,
    rpc: 'Read',
    label,
    request,
    answer: 'logged',
    status: 200,
    body,
  });
  const changes = compareReplies(
    [
      reply(1, 'Get', 'a', '[1]'),
      reply(2, 'Get', 'b', '[2]'),
      reply(3, 'GET /jobs/17', 'c', '[3]'),
      reply(4, 'Tags', 'd', ''),
    ],
    [reply(5, 'Get', 'b', '[2]'), reply(6, 'Get', 'a', '[1]'), reply(7, 'GET /jobs/42', 'e', '[4]')],
  );
  expect(changes.map((change) => [change.before?.entry, change.after?.entry, differs(change)])).toEqual([
    [3, 7, true],
    [2, 5, false],
    [1, 6, false],
    [4, undefined, false],
  ]);
});

test('a request that got no reply is still matched with the other run’s', async () => {
  const hung = await openText(recorded('provider-sigquit'));
  const [failure] = hung.analysis.failures;
  const { replies } = compareApi(hung).resourceReplies(0, failure!.call ?? failure!.suspectCalls[0]!)!;
  const answered = replies.map((reply): Reply => ({ ...reply, answer: 'logged', status: 200 }));
  const [change] = compareReplies(answered, replies).filter(differs);
  expect(change).toMatchObject({ label: 'GetRole', before: { status: 200 }, after: { answer: 'none' }, diff: null });
});

test('an error and a success are both listed, the error first', () => {
  const common = {
    entry: 0,
    call: null,
    requestId: null,
    rpc: 'Read',
    label: 'Get',
    request: '',
    answer: 'logged',
  } as const;
  const [change] = compareReplies(
    [{ ...common, status: 200, body: '<Role><Name>a</Name></Role>' }],
    [{ ...common, status: 403, body: '<Error><Code>Denied</Code><RequestId>7</RequestId></Error>' }],
  );
  expect(change!.diff).toMatchObject({
    changes: [
      { path: ['Error', 'Code'], after: 'Denied' },
      { path: ['Role', 'Name'], before: 'a' },
    ],
    setAside: 1,
    isApart: true,
  });
});

const digest = (...calls: Partial<Call>[]): Digest => ({
  holds: 'all',
  groups: digestCalls(
    calls.map((call, index) => ({
      index,
      requestId: null,
      rpc: 'ReadResource',
      provider: 'x',
      resourceType: 'x_a',
      address: null,
      action: null,
      start: 0,
      end: 100,
      approximate: false,
      status: 'ok',
      firstEntry: 0,
      lastEntry: 0,
      otherEntries: [],
      ...call,
    })),
    true,
  ),
});

test.each<[Partial<Call>, Partial<Call>, Absence]>([
  [{}, { address: 'x_a.one' }, 'unmatched'],
  [{ address: 'x_a.other' }, {}, 'unmatched'],
  [{ resourceType: null }, { address: 'x_a.one' }, 'unmatched'],
  [{ address: 'x_a.other' }, { resourceType: null }, 'unmatched'],
  [{ address: 'x_a.other' }, { address: 'x_a.one' }, 'not-made'],
  [{ resourceType: 'x_b' }, {}, 'not-made'],
  [{ rpc: 'PlanResourceChange' }, {}, 'not-made'],
  [{ resourceType: null, provider: 'y' }, { resourceType: null }, 'not-made'],
])('beside %o, the failed call %o is %s', (made, failed, absence) => {
  const [good, bad] = [digest(made), digest({ ...failed, status: 'panicked' })];
  expect(compareCalls(good, bad)[0]).toMatchObject({ before: null, absence });
  expect(compareCalls(bad, good)[0]).toMatchObject({ after: null, absence });
});

test.each([
  ['cloudsearch-good', 'not-made'],
  ['read-debug', 'not-logged'],
  ['read-info', 'not-logged'],
])('an apply that %s lacks is %s', async (name, absence) => {
  const api = async (fixture: string) => compareApi(await openText(recorded(fixture)));
  const changes = (await api('ctrl-c')).callChanges(0, (await api(name)).callDigest(0));
  expect(changes.find(({ subject }) => subject.rpc === 'ApplyResourceChange')).toMatchObject({ absence });
});

test('calls differ in outcome, duration or number, but not for want of an address', () => {
  const changes = compareCalls(
    digest(
      { address: 'x_a.slow' },
      { address: 'x_a.same' },
      { address: 'x_a.broken' },
      { address: 'x_a.proven' },
      { resourceType: 'x_b' },
    ),
    digest(
      { address: 'x_a.slow', end: 5000 },
      { address: 'x_a.same', end: 300 },
      { address: 'x_a.broken', status: 'panicked' },
      {},
    ),
  );
  expect(changes.map(({ kind, subject }) => `${kind} ${subject.address ?? subject.resourceType}`)).toEqual([
    'outcome x_a.broken',
    'duration x_a.slow',
    'count x_b',
  ]);
});

test('a version that a log does not show has not changed', () => {
  const run = (version: string | null, aws: string) => ({
    tool: { name: 'terraform' as const, version },
    providers: [{ name: 'aws', version: aws, address: null }],
  });
  expect(compareVersions(run('1.5.7', '5.1.0'), run(null, '5.2.0'))).toEqual([
    { name: 'aws', before: '5.1.0', after: '5.2.0', isChanged: true },
    { name: 'terraform', before: '1.5.7', after: null, isChanged: false },
  ]);
});

const WHOLE = { providers: ['aws'], isTrimmed: false };

test('an unrelated run is picked only if there is no other', () => {
  const bad = { ...WHOLE, log: 'a', run: 0, command: 'apply', hasFailed: true };
  const good = { ...bad, log: 'b', hasFailed: false };
  const unrelated = [
    { ...good, command: 'plan' },
    { ...good, isTrimmed: true },
    { ...good, providers: ['google'] },
  ];
  const alsoBad = { ...bad, log: 'c' };
  expect(obviousPair([bad, ...unrelated], bad)).toBeNull();
  expect(obviousPair([bad, alsoBad, ...unrelated], bad)).toBeNull();
  expect(obviousPair([bad, alsoBad], bad)).toEqual([alsoBad, bad]);
  expect(obviousPair([bad, unrelated[1]!], bad)).toEqual([unrelated[1], bad]);
});

test('a failed plan is set beside a good apply rather than beside another failure', () => {
  const bad = { ...WHOLE, log: 'a', run: 0, command: 'plan', hasFailed: true };
  const applied = { ...bad, log: 'b', command: 'apply', hasFailed: false };
  const planned = { ...applied, log: 'c', command: 'plan' };
  expect(obviousPair([bad, applied, { ...bad, log: 'd' }], bad)).toEqual([applied, bad]);
  expect(obviousPair([bad, planned, applied], bad)).toEqual([planned, bad]);
});

test('a run that does not name its command is known by its calls', () => {
  const counts = [{ ReadResource: 3, ApplyResourceChange: 1 }, { ReadResource: 3 }, {}];
  expect(counts.map((callCounts) => commandOf({ command: null, callCounts }))).toEqual(['apply', 'plan', null]);
});

test('the obvious pair is a healthy and a failed run of one command, the healthy first', () => {
  const init = { ...WHOLE, log: 'a', run: 0, command: 'init', hasFailed: false };
  const bad = { ...WHOLE, log: 'a', run: 1, command: 'plan', hasFailed: true };
  const good = { ...WHOLE, log: 'b', run: 0, command: 'plan', hasFailed: false };
  expect(obviousPair([init, bad, good], bad)).toEqual([good, bad]);
  expect(obviousPair([init, bad, good], good)).toEqual([good, bad]);
  expect(obviousPair([bad], bad)).toBeNull();
});

test.each(['cloudsearch-trace', 'cloudsearch-debug'])(
  '%s differs from the good run in PendingDeletion',
  async (name) => {
    const open = async (fixture: string) => ({ ...(await openText(recorded(fixture))), filter: null });
    const [good, bad] = [await open('cloudsearch-good'), await open(name)];
    const failure = bad.analysis.failures[0]!;
    const after = compareApi(bad).resourceReplies(failure.run, failure.call ?? failure.suspectCalls[0]!)!;
    const before = compareApi(good).counterpartReplies(good.analysis.runs.length - 1, after.identity)!;
    const changed = compareReplies(before.replies, after.replies).filter(differs);
    expect(changed).toMatchObject([
      {
        label: 'DescribeIndexFields',
        diff: {
          changes: [
            { before: null, after: 'present' },
            { before: null, usual: 'false', after: 'true' },
          ],
        },
      },
    ]);
    expect(changed[0]!.diff!.changes[1]!.path.slice(-3)).toEqual(['member[subtitle]', 'Status', 'PendingDeletion']);
  },
);

test('a log that does not show every call is not said to have made fewer', async () => {
  const api = async (name: string) => compareApi(await openText(recorded(name)));
  const changes = (await api('read-debug')).callChanges(0, (await api('cloudsearch-good')).callDigest(0));
  expect(changes.length).toBeGreaterThan(0);
  const fewer = changes.filter(
    ({ kind, before, after }) => kind === 'count' && (after?.count ?? 0) < (before?.count ?? 0),
  );
  expect(fewer).toEqual([]);
});

test('a reply that came only after throttling differs from one that came at once', async () => {
  const repliesIn = async (fixture: string) => {
    const opened = { ...(await openText(recorded(fixture))), filter: null };
    const call = opened.analysis
      .calls(0)
      .find(({ rpc, address }) => rpc === 'ReadResource' && address?.endsWith('service["web"]'));
    return compareApi(opened).resourceReplies(0, call.index).replies;
  };
  const changed = compareReplies(await repliesIn('read-two-runs'), await repliesIn('throttled')).filter(differs);
  expect(changed).toMatchObject([{ label: 'GetRole', before: { refusals: 0 }, after: { status: 200, refusals: 4 } }]);
});
