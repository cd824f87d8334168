import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { buildFacts } from '#shared/go/build-facts';
import { knownIssuesUrl } from '#shared/go/known-issues';
import { readStack } from '#shared/go/read-stack';
import { sourceUrl } from '#shared/go/source-url';
import { typeFit } from '#shared/go/type-fit';
import { goroutineText, pasted, tracesIn } from './support';

const read = (text: string) => readStack(tracesIn(text)[0]!);
const readPaste = (name: string) => read(pasted(name));

describe('readStack', () => {
  test('finds the call, the type and the own frame below the SDK frames', () => {
    expect(readPaste('aws-read-set-item-no-address')).toMatchObject({
      crashed: 'provider',
      program: { provider: 'aws', version: '5.42.0', repository: 'hashicorp/terraform-provider-aws' },
      rpc: 'ReadResource',
      types: { likeliest: 'aws_cloudsearch_domain' },
      frame: {
        url: 'https://github.com/hashicorp/terraform-provider-aws/blob/v5.42.0/internal/service/cloudsearch/domain.go#L333',
      },
      raisedBy: { owner: 'sdk', repository: 'hashicorp/terraform-plugin-sdk' },
    });
  });

  test.each([
    [
      'onelogin-apply-nil-in-client-sdk',
      { operation: 'update', raisedBy: { owner: 'client', repository: 'onelogin/onelogin-go-sdk' } },
    ],
    ['core-crash-no-panic-prefix', { crashed: 'core', frame: { line: 607 }, raisedBy: { owner: 'core' } }],
    ['core-fatal-no-banner', { crashed: 'core', rpc: null, frame: { line: 505 } }],
    ['configure-provider-block-legacy-sdk', { crashed: 'provider', rpc: 'ConfigureProvider', frame: { line: 254 } }],
    ['validate-all-frames-vendored', { rpc: 'ValidateResourceConfig', frame: null }],
    ['markdown-autolinked-frames', { rpc: 'ApplyResourceChange', types: { likeliest: 'panos_addresses' } }],
    ['tflog-trace-at-error-level-windows', { frame: { function: '', line: 21 }, raisedBy: null }],
    [
      'out-of-memory-opentofu-frames-in-another-provider',
      { frame: null, types: { likeliest: 'sbercloud_obs_bucket_object' } },
    ],
  ])('reads %s', (name, expected) => expect(readPaste(name)).toMatchObject(expected));

  test("takes a resource's Read for no proof of the RPC, since Create calls it", () => {
    const module = 'github.com/o/terraform-provider-x/x';
    const frame = (name: string) => `${module}.${name} ${module}/resource_x_thing.go:1`;
    expect(read(goroutineText('1 [running]', frame('resourceThingRead'))).rpc).toBeNull();
    const created = read(goroutineText('1 [running]', frame('resourceThingRead'), frame('resourceThingCreate')));
    expect(created).toMatchObject({ rpc: 'ApplyResourceChange', operation: 'create' });
  });

  test.each([
    ['aws', 'internal/service/ec2.resourceSecurityGroupRead', 'vpc_security_group', 'aws_security_group'],
    ['aws', 'internal/service/rds.resourceInstanceCreate', 'instance', 'aws_db_instance'],
    ['aws', 'internal/service/elbv2.resourceListenerRead', 'listener', 'aws_lb_listener'],
    ['aws', 'aws.resourceAwsS3BucketRead', 'resource_aws_s3_bucket', 'aws_s3_bucket'],
    ['aws', 'internal/service/ssm.statusAssociation.func1', 'status', null],
    [
      'azurerm',
      'internal/services/web.LinuxWebAppResource.Read.func1',
      'linux_web_app_resource',
      'azurerm_linux_web_app',
    ],
    ['azurerm', 'internal/sdk.(*ResourceWrapper).Resource.func2', 'wrapper_resource', null],
    ['google-beta', 'services/sql.resourceSqlUserRead', 'resource_sql_user', 'google_sql_user'],
    ['acme', 'internal/mailboxresource.(*Resource).Create', 'resource', 'acme_mailbox'],
  ])('infers a type of %s from %s', (provider, name, file, type) => {
    const frame = `github.com/o/terraform-provider-${provider}/${name} /build/${file}.go:1`;
    expect(read(goroutineText('1 [running]', frame)).types.likeliest).toBe(type);
  });

  test('ranks known types by how well they fit', () => {
    const { types } = readPaste('atlas-read-email-protected-paths');
    const fits = ['project_ip_access_list', 'project', 'cluster'].map((stem) => typeFit(types, `mongodbatlas_${stem}`));
    expect(fits[0]).toBeGreaterThan(1);
    expect(fits.slice(1)).toEqual([1, 0]);
  });

  test('gives one bug one signature across versions', () => {
    const { signature } = readPaste('atlas-read-email-protected-paths');
    expect(signature).toMatch(/^[\da-f]{12}$/);
    expect(readPaste('atlas-read-one-line-json-config').signature).toBe(signature);
    expect(readPaste('atlas-apply-interface-conversion').signature).not.toBe(signature);
  });

  test('reads whatever is left of a mutated paste', () => {
    const text = pasted('aws-read-set-item-no-address');
    fc.assert(
      fc.property(fc.nat(text.length), fc.nat(400), fc.string(), (at, length, insert) => {
        for (const trace of tracesIn(text.slice(0, at) + insert + text.slice(at + length))) {
          expect(readStack(trace).frame?.url ?? 'https://github.com/').toMatch(/^https:\/\/github\.com\/[\w./+~#-]*$/);
        }
      }),
    );
  });
});

test.each([
  ['github.com/o/r/v2@v2.3.0/a.go', 'o/r/blob/v2.3.0/a.go'],
  ['github.com/o/r@v4.1.0+incompatible/a.go', 'o/r/blob/v4.1.0/a.go'],
  ['github.com/o/r/service/s3@v1.5.0/a.go', 'o/r/blob/service/s3/v1.5.0/service/s3/a.go'],
  ['github.com/o/r/sub@v0.0.0-20240102030405-abcdef123456/a.go', 'o/r/blob/abcdef123456/sub/a.go'],
  ['/home/u/go/pkg/mod/github.com/!azure/r@v1.0.0/a.go', 'Azure/r/blob/v1.0.0/a.go'],
  ['../../go/pkg/mod/github.com/o/r@v1.0.0/a.go', 'o/r/blob/v1.0.0/a.go'],
  ['google.golang.org/grpc@v1.62.0/server.go', 'grpc/grpc-go/blob/v1.62.0/server.go'],
  [
    '/src/terraform-provider-x/vendor/github.com/o/r/a.go',
    'o/terraform-provider-x/blob/v1.2.3/vendor/github.com/o/r/a.go',
  ],
  ['/opt/goenv/versions/1.16.0/src/testing/testing.go', 'golang/go/blob/go1.16/src/testing/testing.go'],
  ['runtime/panic.go', null],
  ['github.com/o/[email protected]/a.go', null],
  ['github.com/o/r@v1.0.0/../../../evil/a.go', null],
])('links %s', (file, path) => {
  const program = { provider: 'x', version: '1.2.3', repository: 'o/terraform-provider-x' };
  const url = sourceUrl({ function: '', file, line: 9, entry: 0 }, 'library', program);
  expect(url).toBe(path && `https://github.com/${path}#L9`);
});

test('lists the libraries and the platform', () => {
  const facts = buildFacts(tracesIn(pasted('out-of-memory-opentofu-frames-in-another-provider'))[0]!);
  expect(facts).toMatchObject({ os: 'windows', arch: '386' });
  expect(facts.libraries).toContainEqual({
    module: 'github.com/hashicorp/terraform-plugin-sdk/v2',
    version: 'v2.24.0',
  });
});

test('searches known issues with nothing from the message but fixed words', () => {
  const { frame, program } = readPaste('atlas-read-email-protected-paths');
  const failure = { kind: 'panic', repository: program.repository, resourceType: null, frame } as const;
  const query = (message: string) => new URL(knownIssuesUrl({ ...failure, message })!).searchParams.get('q');
  expect(query('index out of range for hunter2')).toBe('is:issue "index out of range" decodeStateID');
  expect(query('no project acme-secret')).toBe('is:issue decodeStateID');
});
