import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  allOf,
  type CrashParts,
  core,
  crashLog,
  diagnostic,
  inCall,
  plugin,
  reply,
  wholeBundleOf,
  wireRequest,
} from '../support/bundles';

type Plant = (secret: string) => string | CrashParts;

const json = JSON.stringify;
const lineByLine = (text: string) =>
  text
    .split('\n')
    .map((line) => plugin(line))
    .join('\n');
const jsonRecord = (members: object) =>
  json({
    '@level': 'debug',
    '@message': 'Reading',
    '@module': 'acme',
    '@timestamp': '2026-03-04T10:00:00.000000Z',
    ...members,
  });
const uiDiagnostic = (diagnostic: object) => jsonRecord({ '@module': 'terraform.ui', type: 'diagnostic', diagnostic });

/** Here even a word of the log's own vocabulary is a value. */
const VALUE_PLACES: Record<string, Plant> = {
  'a JSON body': (secret) => reply(json({ items: [{ note: secret }] })),
  'JSON inside a string': (secret) => reply(json({ policy: json({ inner: json({ note: secret }) }) })),
  'a cut-off body': (secret) => reply(`{"id": 7, "note": ${json(secret)}, "more": "${secret}\n[truncated...]`),
  'an XML element': (secret) => reply(`<Reply><Note>${secret}</Note></Reply>`),
  'an XML attribute': (secret) => reply(`<Reply note="${secret}"><Id>1</Id></Reply>`),
  'an XML comment and CDATA': (secret) => reply(`<Reply><!-- ${secret} --><Note><![CDATA[${secret}]]></Note></Reply>`),
  'a form': (secret) => reply(`Action=Create&Note=${encodeURIComponent(secret)}`),
  'a YAML body': (secret) =>
    reply(`kind: Config\nusers:\n  - note: ${secret}\n  - ${secret}\nscript: |\n  echo: ${secret}\n# ${secret}`),
  'a plain body': (secret) => reply(secret),
  'a header': (secret) => plugin(wireRequest('/', `X-Note: ${secret}`)),
  'a query': (secret) => plugin(wireRequest(`/v1?note=${encodeURIComponent(secret)}`, 'Host: localhost')),
  'an id in a URL path': (secret) =>
    inCall('HTTP Request Sent', `http.url=https://localhost/v1/things/${encodeURIComponent(secret)}`),
  'a login in a URL': (secret) => inCall(`connecting to postgres://app:${encodeURIComponent(secret)}@localhost/db`),
  'a dump logged line by line': (secret) =>
    lineByLine(wireRequest('/', `X-Note: ${secret}`, json({ list: [secret] }, null, 1))),
  'a chunked dump': (secret) =>
    plugin(wireRequest('/', 'Transfer-Encoding: chunked', `1f\n${json({ note: secret })}\n0\n`)),
  'a field': (secret) => inCall('Reading', `note="${secret}"`),
  'a list field': (secret) => inCall('Reading', `notes=["a", "${secret}"]`),
  'a JSON record': (secret) => jsonRecord({ note: secret, nested: { list: [secret] } }),
  'a variable': (secret) =>
    core(`CLI args: []string{"terraform", "plan", "-var", ${json(`a=${secret}`)}, ${json(`-var=b=${secret}`)}}`),
  'an id to import': (secret) => core(`CLI command args: []string{"import", "acme_database.orders", ${json(secret)}}`),
  TF_CLI_ARGS: (secret) => core(`TF_CLI_ARGS value: ${json(`-var a=${secret}`)}`),
  'a struct': (secret) => inCall(`creating &acme.Database{Note:${json(secret)}}`),
  'a struct with %+v': (secret) => inCall(`creating {Size:1 Note:${secret} Next:<nil>}`),
  'a struct with %v': (secret) => inCall(`creating &{1 ${secret} map[a:${secret}]}`),
  'a struct on many lines': (secret) =>
    lineByLine(`[DEBUG] creating: {\n  Note: ${json(secret)},\n  List: [\n    ${json(secret)}\n  ]\n}`),
  'a cty value': (secret) => diagnostic(`.note: was cty.StringVal(${json(secret)}), but now null.`),
  'a wrapped quotation': (secret) => diagnostic(`The value "${secret.replace(' ', '\n')}" is invalid.`),
  'wrapped JSON': (secret) => diagnostic(`It has {"a":"one\ntwo ${secret} three","size":1,"tags":["${secret}"]}.`),
  'a source snippet': (secret) =>
    diagnostic(
      `  on main.tf line 3, in resource "acme_database" "orders":\n   3:   note = ${json(secret)} # ${secret}`,
    ),
  'a variable in a diagnostic': (secret) => diagnostic(`    ├────────────────\n    │ var.note is ${json(secret)}`),
  'a snippet in -json output': (secret) =>
    uiDiagnostic({ snippet: { code: json({ note: secret }), values: [{ statement: `is ${json(secret)}` }] } }),
  'plan text': (secret) =>
    `Plan: 1 to add\n      ~ note = "old" -> ${json(secret)}\n      + list = [\n          + ${json(secret)},\n        ]`,
  'a heredoc': (secret) => `Plan: 1 to add\n      + script = <<-EOT\n            echo ${secret}\n        EOT`,
  'a heredoc with a mark of the user’s own': (secret) =>
    `script = <<-eof_1\n  eof_1 is not its end\n  ${secret}\neof_1`,
  'a heredoc in a list': (secret) =>
    `Plan: 1 to add\n  + values = [\n    + <<-EOT\n        a: 1\n\n        ${secret}\n      EOT,\n  ]`,
  'nested YAML': (secret) => lineByLine(`[DEBUG] rendered\nsettings:\n  note: it is ${secret}\n  list:\n  - ${secret}`),
  'the values of a Helm release': (secret) =>
    lineByLine(`[DEBUG] ---[ values.yaml ]${'-'.repeat(35)}\nreplicas: 2\nnote: it is ${secret}`),
  'a connection string': (secret) => inCall(`using Server=db;Password=${secret};Encrypt=True`),
  'a variable set in cmd.exe': (secret) => `C:\\work> set ARM_ACCESS_KEY=${secret}`,
  'typographic quotes': (secret) => inCall(`the value “the ${secret} here” is invalid`),
  'a quotation that is cut off': (secret) => plugin(`the value "the ${secret}`),
  'an output in -json output': (secret) =>
    jsonRecord({ '@module': 'terraform.ui', outputs: { note: { value: { detail: `it is ${secret}` } } } }),
  'a Windows home folder': (secret) => core(`Attempting to open C:\\Users\\Pat ${secret}\\AppData\\terraform.rc`),
  "a provisioner's error": (secret) =>
    diagnostic(`Error running command 'echo ${secret}; echo\n'${secret}'': exit status 3.\nOutput: a\n\n${secret}`),
  'a PEM block': (secret) => lineByLine(`-----BEGIN PRIVATE KEY-----\n${secret}\n-----END PRIVATE KEY-----`),
  'a progress id': (secret) => `acme_database.orders: Refreshing state... [id=${secret}]`,
  'stray output': (secret) => core(`unexpected data: registry.terraform.io/acme/acme:stdout=${json(secret)}`, 'WARN'),
  'after a secret key': (secret) => inCall(`logging in with password: ${secret}`),
  'a goroutine label': (secret) => ({ goroutine: `[running labels:{"note": ${json(secret)}}]` }),
  'a new goroutine label': (secret) => ({ goroutine: `[running] {note: ${json(secret)}}` }),
  'a quotation in the panic': (secret) => ({ message: `cannot parse ${json(secret)}` }),
  "a frame's arguments": (secret) => ({ words: `0x1, ${json(secret)}` }),
  'a home folder': (secret) => ({ folder: `/home/${secret}/src` }),
  'a split line': (secret) => {
    const line = jsonRecord({ padding: 'x'.repeat(65_400), note: secret, more: secret });
    return `${plugin(line.slice(0, 65_536))}\n${plugin(line.slice(65_536))}`;
  },
};

/** Here only the word lists tell a secret from its surroundings. */
const NAME_PLACES: Record<string, Plant> = {
  'free text': (secret) => inCall(`starting the cluster with ${secret} now`),
  'the panic message': (secret) => ({ message: `bad input ${secret}\n\tsecond line ${secret}` }),
  'a diagnostic': (secret) => diagnostic(`The server said ${secret}.`),
  'a logged diagnostic': (secret) =>
    inCall('Response contains error diagnostic', `diagnostic_detail="rejected ${secret} here"`),
  'an error message in a body': (secret) => reply(json({ message: `could not use ${secret} here` })),
  'a status': (secret) => reply(json({ status: secret, type: secret, code: secret })),
  'a JSON key': (secret) => reply(json({ tags: { [secret]: true } })),
  'an XML name': (secret) => reply(`<Reply><a${secret.replace(/\W/g, '')}>1</a${secret.replace(/\W/g, '')}></Reply>`),
  'a header name': (secret) => plugin(wireRequest('/', `${secret}: 1`)),
  'a field name': (secret) => inCall('Reading', `${secret}=1`),
  'a trusted field': (secret) =>
    plugin(`Reading: rpc.method="${secret}" @module="${secret}" tf_proto_version="${secret}"`),
  'a request id header': (secret) =>
    plugin(wireRequest('/', `X-Request-Id: ${secret}\nContent-Type: ${secret}\nUser-Agent: ${secret}`)),
  'a URL path': (secret) => plugin(wireRequest(`/${encodeURIComponent(secret)}/hook`, 'Host: localhost')),
  'a logger': (secret) => jsonRecord({ '@module': `${secret}.client` }),
  'a host': (secret) => inCall(`calling https://${secret.replace(/\W/g, '-')}.amazonaws.com/`),
  'a file path': (secret) => core(`Loading CLI configuration from /srv/${secret}/config`),
  'a build folder': (secret) => ({ folder: `/builds/${secret.replace(/[:=]/g, '')}` }),
  'an instance key': (secret) => ({ address: `acme_database.orders[${json(secret)}]` }),
  "a module's key": (secret) => ({ address: `module.app[${json(secret)}].acme_database.orders` }),
};

const logWith = (plant: Plant, secret: string) => {
  const planted = plant(secret);
  return crashLog(typeof planted === 'string' ? { during: planted } : planted);
};

async function expectHidden(plant: Plant, secret: string, pieces = [secret]): Promise<void> {
  const written = allOf(await wholeBundleOf(logWith(plant, secret)));
  expect(pieces.filter((piece) => written.includes(piece))).toEqual([]);
}

describe.each(Object.entries(VALUE_PLACES))('in %s', (_name, plant) => {
  test('a value made of the commonest words is hidden', () => expectHidden(plant, 'blue shadow', ['blue', 'shadow']));
});

describe.each(Object.entries({ ...VALUE_PLACES, ...NAME_PLACES }))('in %s', (_name, plant) => {
  test.each([
    ['walnut', ['walnut']],
    ['copperlantern', ['copper']],
    ['tundra-meadow-pickle', ['tundra', 'meadow', 'pickle']],
    ['MapleOtterHarbor', ['Maple', 'Otter']],
    ['correct horse battery staple', ['horse', 'staple']],
    ['Master2024', ['Master2024']],
    ['hvs.kubSvgTZGIIvHayNnHscfm', ['kubSvg']],
    ['481516234200', ['481516234200']],
    ['pat.lee@corp.example', ['pat.lee', 'corp.example']],
  ])('%s is hidden', (secret, pieces) => expectHidden(plant, secret, pieces));
});

/** Here the place alone has to tell, since the secret is a word that logs are made of or a number short enough to stay. */
const MARKED_PLACES: Record<string, Plant> = {
  ...Object.fromEntries(
    [
      'the password for user bob is §',
      'password for bob: §',
      'changed password from old to §',
      'expected password to be one of [a b], got §',
      'invalid value for password (§)',
      '§ is not a valid password',
      'password -> §',
      'password:\n§',
      'got token §, retrying',
      'secret value § was rejected',
      'API key (§) is invalid',
      'CREATE USER bob IDENTIFIED BY §',
      'PGPASSWORD=§ psql',
      'export WALNUT_THING=§',
      'terraform apply -var x=§',
      'sent username=bob&password=§',
      'x-api-key:§',
      'root:§@tcp(localhost:3306)/db',
      'root:§@localhost:5432/db',
      'pin_code = §',
      'the recovery phrase is §',
      'https://localhost/repos/a/§',
      'https://localhost/walnuts/§',
      'https://localhost/v1/kv/data/§',
      'https://localhost/services/T0/B0/§',
      'https://localhost/v1/secret/data/§',
      'https://localhost/callback?code=§',
      'strconv.Atoi: parsing "§": invalid syntax',
    ].map((form) => [JSON.stringify(form), (secret: string) => inCall(form.replace('§', secret))]),
  ),
  'a grant': (secret) => reply(`grant_type=authorization_code&code=${secret}`),
  'a prompt': (secret) => `var.note\n  Enter a value: ${secret}`,
  'a changed secret in a plan': (secret) => `Plan: 1 to change\n  ~ token = "old" -> "${secret}"`,
  'a CI step’s output': (secret) => `::set-output name=note::${secret}\n##vso[task.setvariable variable=note]${secret}`,
  'a personal detail': (secret) => reply(json({ salary: secret, postalCode: secret })),
  'the key of a person’s resource': (secret) => ({ address: `acme_team_membership.all[${json(secret)}]` }),
  'a tag with a harmless key': (secret) => reply(json({ tags: { type: secret } })),
  'a printed tag with a harmless key': (secret) => inCall(`creating {Tags:map[type:${secret}]}`),
  'a secret read from Vault': (secret) => reply(json({ data: { data: { mode: secret } } })),
  'an inconsistent secret': (secret) =>
    diagnostic(`.pin: was cty.NumberIntVal(1), but now\ncty.NumberIntVal(${secret}).`),
  'a CI mask': (secret) => `::add-mask::${secret}`,
  "a provisioner's output": (secret) => `acme_database.orders (local-exec): ${secret}`,
  'free text, after a secret key held it': (secret) =>
    `${reply(json({ pin: secret }))}\n${inCall(`using ${secret} now`)}`,
};

describe.each(Object.entries(MARKED_PLACES))('in %s', (_name, plant) => {
  test.each(['window', '7391'])('%s is hidden', (secret) => expectHidden(plant, secret));
});

describe.each(['free text', 'the panic message', 'a diagnostic', 'a status', 'a JSON key'])('in %s', (place) => {
  test.each(['admin', 'shadow-master', 'shadow_master', 'postgres', 'SUNSHINE', 'WalnutStorageWindow', '0x7391ab54'])(
    '%s is hidden',
    (secret) => expectHidden(NAME_PLACES[place]!, secret),
  );
});

const ENCODINGS: ((secret: string) => string)[] = [
  (secret) => secret,
  encodeURIComponent,
  (secret) => Buffer.from(secret).toString('base64'),
  (secret) => Buffer.from(secret).toString('base64url'),
  (secret) => Buffer.from(secret).toString('hex'),
  (secret) => secret.replace(/[aeiou]/g, (vowel) => `\\u00${vowel.charCodeAt(0).toString(16)}`),
];
const NOUNS = 'amber badger cactus dolphin ember falcon ginger hazel igloo jasmine kitten lemon mango nectar'.split(
  ' ',
);

const fromAlphabet = (alphabet: string) =>
  fc.noBias(fc.string({ unit: fc.constantFrom(...alphabet), minLength: 12, maxLength: 40 }));
const LETTERS = 'abcdefghijklmnopqrstuvwxyz';
const secrets = fc.oneof(
  fromAlphabet(LETTERS),
  fromAlphabet(LETTERS + LETTERS.toUpperCase()),
  fromAlphabet(`${LETTERS}${LETTERS.toUpperCase()}0123456789+/_-.!$%*`),
  fromAlphabet('0123456789'),
  fc
    .tuple(fc.array(fc.constantFrom(...NOUNS), { minLength: 2, maxLength: 4 }), fc.constantFrom('', ' ', '-', '_', '.'))
    .map(([words, separator]) => words.join(separator)),
);

test('no random secret survives, wherever it is planted and however it is encoded', async () => {
  const places = fc.constantFrom(...Object.entries({ ...VALUE_PLACES, ...NAME_PLACES }));
  const property = fc.asyncProperty(places, secrets, fc.constantFrom(...ENCODINGS), ([, plant], secret, encode) =>
    expectHidden(
      plant,
      encode(secret),
      [secret, encode(secret)].flatMap((form) => [form.slice(0, 10), form.slice(-10)]),
    ),
  );
  await fc.assert(property, { numRuns: 400, endOnFailure: true });
}, 60_000);
