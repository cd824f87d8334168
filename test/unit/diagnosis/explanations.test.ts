import { expect, test } from 'vitest';
import { explainError } from '#shared/diagnosis/common-errors';
import { recorded } from '../support/logs';
import { verdictOf } from '../support/made-run';

const explanationOf = async (log) => (await verdictOf(log))?.explanation;

test.each([
  ['googleapi: Error 403: Rate Limit Exceeded', 'too many were sent'],
  ['api error VpcLimitExceeded', 'quota'],
  ['StatusCode: 403, api error ExpiredToken', 'sign in again'],
  ['unexpected status 403 with error', 'allowed to do'],
  ['api error EntityAlreadyExists', 'exists already'],
  ['dial tcp: lookup api.example.com: no such host', 'could not connect'],
])('explains the error %s', (message, words) => expect(explainError(message)).toContain(words));

test('a number in a name is no status', () => {
  expect(explainError('reading thing-403 (port 401): invalid value')).toBeNull();
});

test('a proven panic in a refresh has a way round it that changes nothing', async () => {
  expect((await verdictOf(recorded('cloudsearch-trace')))?.nextSteps).toMatchObject([
    { bash: 'terraform plan -refresh=false' },
  ]);
});

test('a refused request is not put down to a bug', async () => {
  expect(await explanationOf(recorded('api-403'))).toContain('rarely a bug in the provider');
});

test('an inconsistent create is said to be tainted, unless nothing was saved', async () => {
  expect(await explanationOf(recorded('inconsistent-result'))).toContain('saved as tainted');
  const output = (progress: string, problem: string) => `acme_a.b: ${progress}

Error: Provider produced inconsistent result after apply

When applying changes to acme_a.b, provider "provider[\\"registry.terraform.io/acme/acme\\"]" produced an
unexpected new value: ${problem}.
`;
  const changed = '.size: was cty.NumberIntVal(1), but now cty.NumberIntVal(2)';
  expect(await explanationOf(output('Creating...', changed))).toContain('tainted');
  expect(await explanationOf(output('Modifying... [id=b]', changed))).not.toContain('tainted');
  expect(await explanationOf(output('Creating...', 'Root object was present, but now absent'))).not.toContain(
    'tainted',
  );
});

test('a paste that begins inside an error says so, and a flattened error does not', async () => {
  const detail = 'failed to respond to the plugin.(*GRPCProvider).ReadResource call.';
  expect(await explanationOf(`│ ${detail}\n╵\n`)).toContain('begins inside an error');
  expect(await explanationOf(`refresh failed: Plugin did not respond: ${detail}\n`)).not.toContain('begins inside');
});

test('a trace that stops within a name says so, and takes no signature from it', async () => {
  const cut = (name: string) =>
    verdictOf(`panic: boom

goroutine 1 [running]:
panic({0x2e52c00?, 0x54766c0?})
\truntime/panic.go:770 +0x132
github.com/opentofu/opentofu/internal/configs.${name}
`);
  expect(await cut('bui')).toMatchObject({ explanation: expect.stringContaining('cut off'), signature: null });
  expect((await cut('build(0x1)'))?.signature).toMatch(/^\w{12}$/);
});
