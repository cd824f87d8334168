import fc from 'fast-check';
import { expect, test } from 'vitest';
import { redactProse } from '#shared/report/redact/prose';
import { Redaction } from '#shared/report/redact/redaction';
import {
  allOf,
  bundleOf,
  crashLog,
  fileOf,
  inCall,
  plugin,
  reply,
  wholeBundleOf,
  wireRequest,
} from '../support/bundles';

const logOf = async (during: string, changes = {}) =>
  fileOf(await wholeBundleOf(crashLog({ during }), changes), 'debug.log');

/** The text as the second pass writes it. */
function redacted(text: string): string {
  const names = { providers: ['acme'], resourceTypes: [], code: [] };
  const redaction = new Redaction(names, { hide: [], reveal: [], aliasNames: false });
  redactProse(text, redaction);
  redaction.aliases.settle(redaction.vocabulary);
  return redactProse(text, redaction);
}

test.each([
  'runtime error: index out of range [3] with length 0',
  'interface conversion: interface {} is nil, not map[string]interface {}',
  "set item just set doesn't exist",
  'interface conversion: interface {} is nil, not *atlasv2.ClusterDescription20240805',
  'waiting for state to become available (timeout: 20m0s), last error: ResourceNotFoundException',
  'api error AccessDenied, StatusCode: 403, RequestID: ae748dbe-082a-4f22-9697-ac80c1f7755b',
  'module.app["team b"].data.acme_role.reader[0]: Reading...',
  '.rule[0].tags_all: was cty.NumberIntVal(3), but now cty.NullVal(cty.Number)',
  'InvalidClientTokenId: The security token included in the request is invalid',
  'reading Secrets Manager Secret Version: no valid credential sources found',
  'The parameter MasterUserPassword is not a valid password because it is shorter than 8 characters',
  'creating Redis Cache: expected admin_username to be set with .master_username',
  'password authentication failed for user',
  'AADSTS7000215: Invalid client secret provided. Correlation ID: ae748dbe-082a-4f22-9697-ac80c1f7755b',
  'terraform-provider-acme_v13.0.202411271',
  '[signal 0xc0000005 code=0x0 addr=0x10 pc=0x1053766c0]',
  'was cty.NumberIntVal(3600)',
  '{"Effect": "Allow", "Action": "sts:AssumeRole", "Tier": "Standard", "createdAt": 1700000000}',
  'Unsupported attribute "retention_in_days"',
  '{"Status": "CREATING", "Endpoint": null, "Replicas": [], "Port": 5432, "Name": "", "Enabled": false}',
  'GET https://sts.us-east-1.amazonaws.com/?Action=GetCallerIdentity&Version=2011-06-15',
])('keeps %s', (text) => {
  expect(redacted(text)).toBe(text);
});

test.each([
  ['arn:aws:iam::481516234200:role/deployer', 'arn:aws:iam::REDACTED_ACCOUNT_1:role/REDACTED_1'],
  ['dial tcp 10.1.2.3:443: lookup db.prod.internal', 'dial tcp REDACTED_IP_1:443: lookup REDACTED_HOST_1'],
  ['from fd00:1:2::5 and 2001:db8:0:1:2:3:4:5', 'from REDACTED_IP_1 and REDACTED_IP_2'],
  ['C:\\Users\\mark\\bin and /home/mark/bin', 'C:\\Users\\REDACTED_USER_1\\bin and /home/REDACTED_USER_1/bin'],
  ['[]byte{0x68, 0x75, 0x6e, 0x74, 0x65, 0x72}', '[]byte{REDACTED_1}'],
  ['got 77 34 6c 6e 75 and \\x77\\x34', 'got REDACTED_1 and REDACTED_2'],
  [
    "local-exec provisioner error Error running command 'make all': exit status 2. Output: no rule",
    "local-exec provisioner error Error running command 'REDACTED_1': exit status 2. Output: REDACTED_2",
  ],
  ['{"note":"open\nserver","size":1}', '{"note":"REDACTED_1\n\0","size":1}'],
  ['password: "" => "482"', 'password: "" => "REDACTED_SECRET_1"'],
  ['got [119,52,108,110,117,116]', 'got [REDACTED_1]'],
  ['interface 00:11:22:33:44:55 is down', 'interface REDACTED_1 is down'],
  ['denied on project payments-prod', 'denied on project REDACTED_1'],
  ['no role for user mark', 'no role for user REDACTED_1'],
  ["the client 'pat@corp.example' failed", "the client 'REDACTED_EMAIL_1' failed"],
  ['acme_line.desk["555-0142"]', 'acme_line.desk["REDACTED_1"]'],
  ['created by walnut.pickle', 'created by REDACTED_1'],
  ['hvs.kubSvgTZ()', 'REDACTED_1()'],
  ['client_secret blue', 'client_secret REDACTED_SECRET_1'],
  ['[id=/subscriptions/main/resourceGroups/prod]', '[id=/subscriptions/REDACTED_ACCOUNT_1/resourceGroups/REDACTED_1]'],
  ['the password is admin', 'the password is REDACTED_SECRET_1'],
  ['run --token default -p 1234', 'run --token REDACTED_SECRET_1 -p REDACTED_SECRET_2'],
  ['card 4111 1111 1111 1111 failed', 'card REDACTED_NUMBER_1 failed'],
  ['{"pin": 1234, "account": 1234567}', '{"pin": REDACTED_SECRET_1, "account": REDACTED_ACCOUNT_1}'],
  ['{"credentials": {"type": "admin"}}', '{"credentials": {"type": "REDACTED_SECRET_1"}}'],
  ['provider["registry.corp.example/walnut/acme"]', 'provider["REDACTED_HOST_1.invalid/REDACTED_NAME_1/acme"]'],
  ['acme_role.for_481516234200', 'acme_role.REDACTED_NAME_1'],
])('hides %s', (text, expected) => {
  expect(redacted(text)).toBe(expected);
});

test('a value hidden once has the same alias everywhere, however it is encoded', async () => {
  const secret = 'open the bucket';
  const forms = [secret, encodeURIComponent(secret), Buffer.from(secret).toString('base64')];
  const log = await logOf(
    [...forms.map((form) => inCall(`using ${form} now`)), reply(`{"password": "${secret}"}`)].join('\n'),
  );
  expect(log.match(/using \S+ now/g)).toEqual(forms.map(() => 'using REDACTED_SECRET_1 now'));
});

test('a password inside a hidden value is also hidden on its own', async () => {
  const basic = Buffer.from('ci:shadow').toString('base64');
  const log = await logOf(
    [
      plugin(wireRequest('/', `Authorization: Basic ${basic}`, '{"dsn": "a://b:primary@c"}')),
      inCall('using shadow and primary'),
    ].join('\n'),
  );
  expect(log).not.toMatch(/shadow|primary/);
});

test('a hidden value that is also one of Terraform’s words leaves the verdict readable', async () => {
  const bundle = await wholeBundleOf(
    crashLog({ during: reply('{"passwords": ["request", "plugin", "respond", "resource"]}') }),
  );
  expect(bundle.notices).toEqual([]);
});

test('a body that cannot be parsed is left out, with its size', async () => {
  expect(await logOf(reply('plain words é'))).toContain('[14 bytes left out: not JSON, XML, YAML or a form]');
});

test('the user’s words go from everywhere, and a revealed value stays', async () => {
  const during = reply('{"a": "walnut", "b": "pickle"}');
  const written = allOf(
    await wholeBundleOf(crashLog({ during }), { hide: ['ORDERS', 'internal/db'], reveal: ['walnut'] }),
  );
  expect(written).not.toMatch(/orders|internal\/db|pickle/);
  expect(written).toContain('"a": "walnut"');
});

test('names can be aliased, and the address is still proven', async () => {
  const bundle = await wholeBundleOf(crashLog({ address: 'module.billing["east"].acme_database.orders' }), {
    aliasNames: true,
  });
  expect(allOf(bundle)).not.toMatch(/billing|east|orders/);
  expect(fileOf(bundle, 'report.md')).toContain(
    '- Resource: `module.REDACTED_NAME_1["REDACTED_1"].acme_database.REDACTED_NAME_2`',
  );
});

test('any text comes through with its count of lines', () => {
  const pieces = [
    ...'\n\n\n "\'`{}[]()<>:=,\\|'.split(''),
    ...[
      'password',
      'a',
      '  ',
      '<a>',
      '</a>',
      '<<EOT\n',
      'EOT',
      'GET / HTTP/1.1\n',
      'HTTP/1.1 200 OK\n',
      'provider ',
      'cty.A(',
    ],
    ...[
      '-----BEGIN A-----',
      "Error running command '",
      'a:\n  b: ',
      'acme_a.b["',
      '---[ values.yaml ]-\n',
      '[id=',
      'message',
      'https://',
      'map[',
      '\\n',
      '1: ',
      'acme_a.b',
      '%0A',
      ': |\n',
      'CLI args: []string{',
    ],
  ];
  const lineCount = (text: string) => text.split('\n').length;
  const keepsLines = (parts: string[]) => lineCount(redacted(parts.join(''))) === lineCount(parts.join(''));
  fc.assert(fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 30, size: 'max' }), keepsLines), {
    numRuns: 3000,
  });
});

test('a list of bytes in a body is hidden, and a short list of numbers is not', async () => {
  const log = await logOf(reply(JSON.stringify({ raw: [...Buffer.from('walnut')], ports: [80, 443] })));
  expect(log.replace(/\s*\| +/g, '')).toContain('{"raw": "REDACTED_NUMBER_1","ports": [80,443]}');
});

test('an API’s own rare words stay as its fields and states', async () => {
  const body = { Spares: null, state: 'DORMANT', code: 'GadgetQuotaExceeded' };
  expect((await logOf(reply(JSON.stringify(body)))).replace(/[\s|]/g, '')).toContain(JSON.stringify(body));
});

test('a huge dump keeps one goroutine of each stack, and its verdict', async () => {
  const goroutine = (id: number) =>
    [
      '',
      `goroutine ${id} [select]:`,
      'net/http.(*persistConn).writeLoop(0x1)',
      `\tnet/http/transport.go:${10 + (id % 2)} +0x1`,
    ]
      .map((line) => plugin(line))
      .join('\n');
  const dump = Array.from({ length: 2500 }, (_, at) => goroutine(100 + at)).join('\n');
  const bundle = await bundleOf(crashLog({}).replace(/(?<=pb\.go:518 \+0x1a6\n)/, `${dump}\n`));
  expect(fileOf(bundle, 'panic.txt').match(/^goroutine \d+/gm)).toEqual([
    'goroutine 54',
    'goroutine 100',
    'goroutine 101',
  ]);
  expect(bundle.notices).toEqual([
    'The trace is huge, so it leaves out 2,498 goroutines whose stack repeats another’s.',
  ]);
});
