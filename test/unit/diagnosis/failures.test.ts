import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { changedAttribute, subjectOf } from '#shared/diagnosis/inconsistency';
import { summarise } from '#shared/diagnosis/summary';
import { fixturePath, recorded } from '../support/logs';
import {
  analysisOf,
  consoleLoss,
  consoleTrace,
  MadeRun,
  madeLog,
  panicLines,
  requestId,
  verdictOf,
} from '../support/made-run';

const [A, B, C] = ['acme_thing.a', 'acme_thing.b', 'acme_thing.c'];
const APPLY = 'ApplyResourceChange';
const blamed = async (log: MadeRun | string) =>
  (await analysisOf(log)).failures.map(({ kind, address }) => [kind, address]);

describe('no failure', () => {
  test.each([
    ['a call that is still open', madeLog().refresh(A).received(1)],
    ['a panic that the plugin survived', madeLog().panic().exit('').over()],
    [
      'a plugin that core had to kill',
      madeLog().line('WARN', 'provider: plugin failed to exit gracefully').exit('signal: killed'),
    ],
    ['core’s noise at ERROR', madeLog().line('ERROR', 'AttachSchemaTransformer: No provider config schema available')],
  ])('%s', async (_, log) => {
    expect(await blamed(log)).toEqual([]);
  });
});

describe('many failures', () => {
  test('a trace that is logged and printed counts once', async () => {
    const log = madeLog()
      .panic()
      .exit()
      .lost([A])
      .print(consoleLoss(A) + consoleTrace());
    expect(await blamed(log)).toEqual([['panic', A]]);
  });

  test('crashes come first, the latest run first', async () => {
    const log = madeLog().panic().exit().lost([A]).over();
    log.header().exit('signal: killed').lost([B]).over().header().failed(C, 'no such thing');
    expect(await blamed(log)).toEqual([
      ['died', B],
      ['panic', A],
      ['error', C],
    ]);
  });

  test('outputs with nothing between them keep their own resources', async () => {
    const file = 'resource_acme_thing.go';
    const output =
      consoleLoss(A) + consoleTrace('ReadResource', file, 7) + consoleLoss(B) + consoleTrace('ReadResource', file, 8);
    expect(await blamed(output)).toEqual([
      ['panic', A],
      ['panic', B],
    ]);
  });

  test('runs of a log with no header keep their own resources', async () => {
    const log = new MadeRun().panic().exit().lost([A]).wait(60_000);
    log.panic().exit('exit status 2', 2).lost([B]);
    expect(await blamed(log)).toEqual([
      ['panic', A],
      ['panic', B],
    ]);
  });

  test('a trace whose first line Terraform 0.12 replayed without its header', async () => {
    const [first, ...rest] = panicLines();
    const log = new MadeRun().print(first!).raw(...rest);
    expect((await analysisOf(log)).failures).toMatchObject([
      { provider: 'acme', goroutines: 1, message: first!.slice(7) },
    ]);
  });

  test('core’s banner after a lost call is the provider’s death', async () => {
    const output = `Error: rpc error: code = Unavailable desc = transport is closing\n\n${'!'.repeat(27)} TERRAFORM CRASH ${'!'.repeat(28)}\n`;
    expect(await blamed(output)).toEqual([['died', null]]);
  });
});

describe('errors', () => {
  test('one summary from two calls is joined by their order', async () => {
    const log = madeLog().refresh(A).received(1).refresh(B).received(2);
    log
      .refused(2, 'denied')
      .failed(B, 'denied')
      .refused(1, 'denied')
      .failed(A, 'denied')
      .failed(`${A} (expand)`, 'denied');
    expect((await analysisOf(log)).failures).toMatchObject([
      { address: B, requestId: requestId(2), provider: 'acme', rpc: 'ReadResource' },
      { address: A, requestId: requestId(1) },
    ]);
  });

  test('where order cannot tell, both calls are suspects', async () => {
    const log = madeLog().refresh(A, B).received(1).received(2).refused(1, 'denied').refused(2, 'denied');
    log.failed(A, 'denied').failed(B, 'denied');
    expect(await verdictOf(log)).toMatchObject({ requestId: null, suspectRequestIds: [requestId(1), requestId(2)] });
  });

  test('a provider is not blamed for core’s own error', async () => {
    const log = madeLog()
      .plan(A)
      .received(1, 'PlanResourceChange')
      .served(1)
      .failed(A, 'Resource postcondition failed');
    expect(await verdictOf(log)).toMatchObject({ kind: 'error', address: A, provider: null, rpc: null });
  });

  test('what an interrupt cancels is no failure of its own', async () => {
    const log = madeLog().apply(A).line('WARN', 'terraform: Stop called, initiating interrupt sequence');
    log.failed(A, 'creating thing: context canceled');
    expect((await analysisOf(log)).failures).toMatchObject([
      { kind: 'interrupted', unfinishedChanges: [{ address: A, action: 'create' }] },
    ]);
  });

  test.each([
    [
      `When applying changes to ${A}, provider "p" produced an unexpected new value: .tags["a: b"]: was null, but now 1.`,
      A,
      '.tags["a: b"]',
      'was null, but now 1',
    ],
    [
      `When applying changes to ${A}, provider "p" produced an unexpected new value: Root object was present, but now absent.`,
      A,
      null,
      'Root object was present, but now absent',
    ],
    [
      `Provider "p" planned an invalid value for module.m["a.b"].${A}[0].rule[0].size: too large.`,
      `module.m["a.b"].${A}[0]`,
      '.rule[0].size',
      'too large',
    ],
    [
      `After the apply operation, the provider still indicated an unknown value for ${A}.arn. All values must be known.`,
      A,
      '.arn',
      'still unknown after apply',
    ],
  ])('reads what changed from: %s', (detail, address, path, problem) => {
    expect(subjectOf(detail)?.address).toBe(address);
    expect(changedAttribute(detail)).toEqual([{ path, problem }]);
  });
});

test('a crashed apply lists what was cut off, with the id that the API had returned', async () => {
  const log = madeLog().plan(A).apply(A).received(1, APPLY).asks(1, '/things', 'POST');
  log.hears(1, '{"requestId": "r-1", "projectId": "p-1", "id": "thing-17"}');
  log.plan(B).apply(B, 'Delete').received(2, APPLY).unwound(2).panic(APPLY).exit();
  log.plan(C).apply(C).lost([A, B, C], APPLY).over();
  expect((await verdictOf(log))?.unfinishedChanges).toEqual([
    { address: A, action: 'create', id: 'thing-17', isAccepted: false, isTainted: false },
    { address: B, action: 'delete', id: null, isAccepted: false, isTainted: false },
  ]);
});

test('a create that returns no id is marked if the API accepted it, or all that it may be mistaken for', async () => {
  const { unfinishedChanges } = (await verdictOf(recorded('apply-trace')))!;
  // Keys 1 and 3 began together, and both their requests were accepted. The policy's had no reply.
  expect(unfinishedChanges.filter(({ isAccepted }) => !isAccepted).map(({ address }) => address)).toEqual([
    'aws_opensearchserverless_security_policy.encryption[1]',
  ]);
  const refuseOne = (text: string) => text.replace(/(?<=http\.status_code=)200/, '400');
  const refused = String(recorded('apply-trace')).replace(/^.*HTTP Response Received.*(?:\n .*)*/gm, (entry) =>
    entry.includes('tf_req_id=bdb62eb2') ? refuseOne(entry) : entry,
  );
  const unmarked = (await verdictOf(refused))!.unfinishedChanges.filter(({ isAccepted }) => !isAccepted);
  expect(unmarked.map(({ address }) => address)).toEqual([
    'aws_ssm_parameter.endpoint[1]',
    'aws_ssm_parameter.endpoint[3]',
    'aws_opensearchserverless_security_policy.encryption[1]',
  ]);
});

test('the call that a paste proves has the kind of change that its stack shows', async () => {
  const analysis = await analysisOf(readFileSync(fixturePath('pasted/onelogin-apply-nil-in-client-sdk.log'), 'utf8'));
  expect(analysis.calls(0)).toMatchObject([{ status: 'panicked', action: 'update' }]);
});

test('with no progress line, the stack gives the kind of the culprit’s change', async () => {
  const failure = await verdictOf(readFileSync(fixturePath('pasted/onelogin-apply-nil-in-client-sdk.log'), 'utf8'));
  expect(failure?.unfinishedChanges).toEqual([
    { address: 'onelogin_saml_apps.portal-admin', action: 'update', id: null, isAccepted: false, isTainted: false },
  ]);
});

describe('next steps', () => {
  const stepsFor = async (addresses: string[], rpc = 'ReadResource') =>
    (await verdictOf(madeLog().panic(rpc).exit().lost(addresses, rpc).over()))!.nextSteps;

  test.skipIf(process.platform === 'win32')('an address reaches the tool as one word, whatever it holds', async () => {
    const addresses = [`${A}["it's $(echo x) \`echo y\`; *"]`, B];
    const [step] = await stepsFor(addresses);
    const words = execFileSync('bash', ['-c', `terraform() { printf '%s\\n' "$@"; }; ${step!.bash}`], {
      encoding: 'utf8',
    });
    expect(words.trimEnd().split('\n')).toEqual([
      'plan',
      '-parallelism=1',
      ...addresses.map((each) => `-target=${each}`),
    ]);
  });

  test('PowerShell’s curly quotes are doubled too', async () => {
    const [step] = await stepsFor([`${A}["it's ’"]`, B]);
    expect(step!.powershell).toContain(`'-target=${A}["it''s ’’"]'`);
  });

  test('an address with a control character is left out of the command', async () => {
    const [step] = await stepsFor([`${A}["a\u202eb"]`, B]);
    expect(step!.bash).toBe('TF_LOG=TRACE TF_LOG_PATH=trace.log terraform plan -parallelism=1');
  });

  test('a crashed apply is not repeated', async () => {
    expect((await stepsFor([A, B], APPLY)).map(({ bash }) => bash)).toEqual([
      'terraform plan',
      'export TF_LOG=TRACE TF_LOG_PATH=trace.log',
    ]);
  });
});

describe('what only the console says', () => {
  const CLOSING = 'Error: rpc error: code = Unavailable desc = transport is closing\n';

  test('gives the kind of a change that core only announced', async () => {
    const log = madeLog()
      .print(`${A}: Destroying... [id=1]\n`)
      .line('INFO', `Starting apply for ${A}`)
      .print(`${A}: Destruction complete after 0s\n${A}: Creating...\n`)
      .line('INFO', `Starting apply for ${A}`)
      .exit('signal: killed')
      .lost([A], APPLY);
    expect((await verdictOf(log))?.unfinishedChanges).toMatchObject([{ address: A, action: 'create' }]);
  });

  test('names the provider whose step never ended', async () => {
    const output = `other_thing.a: Creating...\n${A}: Creating...\nother_thing.a: Creation complete after 1s\n\n`;
    expect(await verdictOf(output + CLOSING)).toMatchObject({ kind: 'died', provider: 'acme', address: A });
  });

  test('names no provider where another error may have ended that step', async () => {
    const output = `${A}: Creating...\n\nError: no such zone\n\n${CLOSING}`;
    expect(await verdictOf(output)).toMatchObject({ kind: 'died', provider: null, address: null });
  });

  test('picks the tool for the next step', async () => {
    const output = `OpenTofu will perform the following actions:\n\n${A}: Creating...\n${consoleLoss(A, APPLY)}`;
    expect((await verdictOf(output))?.nextSteps[0]?.bash).toBe('tofu state list');
  });

  test('shows that an error was only the echo of an interrupt', async () => {
    const error = `╷\n│ Error: Could not sleep\n│\n│   with ${A},\n│   on main.tf line 1:\n│\n│ Cause: context canceled\n╵\n`;
    expect(await blamed(`Interrupt received.\n${error}`)).toEqual([['interrupted', null]]);
  });
});

test('a signal from outside blames the call that was being served, not the first goroutine', async () => {
  const waiting = ['goroutine 1 [select]:', 'main.main()', '\t/src/terraform-provider-acme/main.go:9 +0x1', ''];
  const serving = panicLines().slice(2).with(0, 'goroutine 7 [sleep]:');
  const log = madeLog().raw('SIGABRT: abort', 'PC=0x1 m=0 sigcode=0', '', ...waiting, ...serving);
  expect(await verdictOf(log.exit())).toMatchObject({ kind: 'signal', rpc: 'ReadResource', frame: { line: 12 } });
});

test.each([
  ['inconsistent result after apply', 'export TF_LOG=TRACE TF_LOG_PATH=trace.log'],
  ['inconsistent final plan', 'export TF_LOG=TRACE TF_LOG_PATH=trace.log'],
  ['invalid plan', 'TF_LOG=TRACE TF_LOG_PATH=trace.log terraform plan'],
])('the console’s "%s" comes with a way to capture the call', async (words, bash) => {
  expect((await verdictOf(`Error: Provider produced ${words}\n`))?.nextSteps).toMatchObject([{ bash }]);
});

test('a change of unknown kind is listed too, and the summary keeps it apart', async () => {
  const analysis = await analysisOf(`${A}: Creating...\n${consoleLoss(A, APPLY)}${consoleLoss(B, APPLY)}`);
  expect(analysis.failures[0]?.unfinishedChanges.map(({ action }) => action)).toEqual(['create', null]);
  expect(summarise(analysis).failures[0]).toMatchObject({
    unfinishedChanges: [{ address: A, action: 'create' }],
    otherUnfinishedChanges: [B],
  });
});

test('an error in a box of the wrong encoding is no part of the record above it', async () => {
  const error = consoleLoss(A).replace('╷', 'â•·').replaceAll('│', 'â”‚').replace('╵', 'â•µ');
  expect(
    await blamed(
      madeLog()
        .exit()
        .print(error + consoleTrace()),
    ),
  ).toEqual([['panic', A]]);
});

test('an apply of Terraform 0.11 keeps its module where the line that entered it was dropped', async () => {
  const log = madeLog()
    .line('TRACE', `[walkApply] Entering eval tree: ${B}`)
    .line('TRACE', `[walkApply] Exiting eval tree: ${B}`)
    .line('DEBUG', `apply: ${A}: executing Apply`)
    .panic(APPLY)
    .line('ERROR', `root.m: eval: *terraform.EvalApplyPost, err: ${A}: unexpected EOF`)
    .over();
  expect(await verdictOf(log)).toMatchObject({ address: `module.m.${A}`, collateral: [] });
});

test('an interrupt tells tainted resources from unsaved ones, and its calls are cut off', async () => {
  const analysis = await analysisOf(recorded('ctrl-c'));
  const { unfinishedChanges, nextSteps } = analysis.failures[0]!;
  expect(unfinishedChanges).toHaveLength(8);
  expect(unfinishedChanges.filter(({ isTainted }) => !isTainted)).toMatchObject([
    { address: 'module.iam.aws_iam_role.service["web"]' },
  ]);
  expect(nextSteps).toMatchObject([{ bash: 'terraform plan' }]);
  expect(analysis.calls(0).filter(({ status }) => status === 'cut-off')).toHaveLength(8);
});

test('a resource is not cleared because the line that began its call was lost', async () => {
  const log = madeLog().apply(A).panic(APPLY).exit().lost([A, B], APPLY).over();
  expect(await verdictOf(log)).toMatchObject({ address: null, suspectAddresses: [A, B], collateral: [] });
});

test('the suspects of a plugin that was killed are in no order', async () => {
  expect(await verdictOf(recorded('provider-sigkill'))).toMatchObject({ kind: 'died', suspectsRanked: false });
});

test('a frame that a paste cuts short is kept', async () => {
  const analysis = await analysisOf(
    `${panicLines(null).join('\n')}\ngithub.com/example/terraform-provider-acme/acme.re`,
  );
  expect(analysis.traceback(analysis.failures[0]!)?.goroutines[0]?.frames).toHaveLength(2);
});

test('prose that quotes an error is no failure', async () => {
  expect(await blamed('Terraform prints `Plugin did not respond` for each resource.\n')).toEqual([]);
});

test('a bystander is not blamed because the line with the culprit’s error was lost', async () => {
  const log = madeLog().apply(A).apply(B).line('TRACE', `Re-validating config for "${C}"`).saved(A).panic(APPLY).exit();
  const whole = log.lost([A, B], APPLY).over().text;
  const damaged = whole.replace(/^.*vertex "acme_thing.a" error.*\n/m, '');
  expect(await verdictOf(damaged)).toMatchObject({ address: null, suspectAddresses: [B] });
});

test('a lost call that the console replays counts once', async () => {
  const error = 'rpc error: code = Unavailable desc = transport is closing';
  const rest = new MadeRun()
    .panic(APPLY)
    .line(
      'DEBUG',
      `${A}: apply errored, but we're indicating that via the Error pointer rather than returning it: ${error}`,
    )
    .line('ERROR', `eval: *terraform.EvalApplyPost, err: ${error}`)
    .over().text;
  // The second error is that of a call in another RPC, which the console does not say.
  const printed = `Error: ${error}\n\n`.repeat(2);
  expect(await blamed(madeLog().apply(A).text + rest + printed + rest)).toEqual([['panic', A]]);
});
