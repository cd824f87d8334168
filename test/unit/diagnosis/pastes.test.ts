import { describe, expect, test } from 'vitest';
import { consoleLoss, consoleTrace, panicLines, verdictOf } from '../support/made-run';

const READ = 'ReadResource';
const APPLY = 'ApplyResourceChange';
const THING = 'acme_thing.a';

function trace(provider: string, symbol: string, file: string): string {
  const root = `github.com/example/terraform-provider-${provider}`;
  return `panic: oops\n\ngoroutine 5 [running]:\n${root}/${symbol}(0x1)\n\t${root}/${symbol.split('.')[0]}/${file}:7 +0x1\n`;
}

describe('a pasted error', () => {
  test.each([
    ['acme_disk_backup.a', 'disk'],
    ['acme_disk.a', 'disk_backup'],
    ['acme_disk_image.a', 'disk_backup'],
  ])('of %s is not blamed for a panic in its neighbour, %s', async (address, stem) => {
    const verdict = await verdictOf(consoleLoss(address) + consoleTrace(READ, `resource_acme_${stem}.go`));
    expect(verdict).toMatchObject({ address: null, resourceType: `acme_${stem}`, resourceTypeInferred: true });
  });

  test.each([
    ['aws_lake_policy.a', 'aws_lake_policy.a'],
    ['aws_pond_policy.a', null],
    ['aws_policy.a', null],
  ])('of %s must be in the service that panicked', async (failed, address) => {
    const output = consoleLoss(failed) + trace('aws', 'internal/service/lake.resourcePolicyRead', 'policy.go');
    expect(await verdictOf(output)).toMatchObject({ address, resourceType: 'aws_lake_policy' });
  });

  test('of an alias is blamed', async () => {
    const output = consoleLoss('acme_volume_backup.a') + consoleTrace(READ, 'resource_acme_disk_backup.go');
    expect(await verdictOf(output)).toMatchObject({ address: 'acme_volume_backup.a' });
  });

  test('is not cleared by a version in a file name', async () => {
    const addresses = [THING, 'acme_thing_v1.b'];
    const output =
      addresses.map((each) => consoleLoss(each)).join('') + consoleTrace(READ, 'resource_acme_thing_v1.go');
    expect(await verdictOf(output)).toMatchObject({ address: null, suspectAddresses: addresses });
  });

  test('between progress and a short trace is the only one', async () => {
    const output = `${consoleLoss(THING)}Stack trace from the terraform-provider-acme plugin:\npanic: oops\n`;
    expect(await verdictOf(`data.acme_zone.z: Read complete after 1s\n${output}`)).toMatchObject({ address: THING });
    expect(await verdictOf(output)).toMatchObject({ address: null });
  });

  test('of a call that never connected proves nothing', async () => {
    const error = consoleLoss(THING).replace('call.', 'call: Error while dialing');
    expect(await verdictOf(`${THING}: Refreshing state...\n${error}`)).toMatchObject({ kind: 'died', address: null });
  });

  test('in the words of 0.11 names its resource', async () => {
    expect(await verdictOf(`Error: ${THING}: unexpected EOF\n${consoleTrace()}`)).toMatchObject({ address: THING });
  });

  test.each([
    [`When applying changes to ${THING}, provider "acme-beta" produced an unexpected new value: .a: was null.`, APPLY],
    [
      `When expanding the plan for ${THING} to include new values, provider "acme-beta" produced x.`,
      'PlanResourceChange',
    ],
  ])('with no heading is known by its words: %s', async (words, rpc) => {
    expect(await verdictOf(`${words}\n`)).toMatchObject({
      kind: 'inconsistent',
      provider: 'acme-beta',
      address: THING,
      rpc,
    });
  });
});

describe('a trace alone', () => {
  test.each([
    ['acme', 'internal/services/lake.load', 'data_lake_resource.go', 'acme_data_lake'],
    ['acme', 'internal/services/pool.load', 'resource_pool_resource.go', 'acme_resource_pool'],
    ['acme', 'acme.load', 'resource_acme_api_resource.go', 'acme_api_resource'],
    ['acme', 'acme.resourceTopicSchemaRead', 'resource_topic_schema.go', 'acme_topic_schema'],
    ['acme', 'pkg/resources.ReadShelf', 'shelf.go', 'acme_shelf'],
    ['acme', 'pkg/resources.ReadShelf', 'parse.go', null],
    ['acme', 'acme/shelf.(*Resource).Read', 'framework_resource.go', 'acme_shelf'],
    ['acme', 'internal/services/lake.ResourceLakeBoatCreate', 'boat.go', 'acme_lake_boat'],
    ['acme', 'acme.flatten', 'resource_topic_schema.go', 'acme_topic'],
    ['aws', 'internal/service/lake.resourceResourceTagRead', 'resource_tag.go', 'aws_lake_resource_tag'],
  ])('gives the type: %s %s in %s', async (provider, symbol, file, resourceType) => {
    expect(await verdictOf(trace(provider, symbol, file))).toMatchObject({ resourceType });
  });

  test.each([
    ['acme.thingDataSourceRead', 'thing.go', 'ReadDataSource'],
    ['acme.thingCreate', 'resource_thing.go', APPLY],
    ['acme.sessionCreate', 'client.go', null],
    ['acme.(*wrappedResource).Create.handler[...].func1', 'wrap.go', APPLY],
  ])('gives the call: %s in %s', async (symbol, file, rpc) => {
    expect(await verdictOf(trace('acme', symbol, file))).toMatchObject({ rpc });
  });

  test('gives the provider that vendored the SDK', async () => {
    const file = '/src/terraform-provider-acme/vendor/google.golang.org/grpc/server.go:9 +0x1';
    expect(await verdictOf(`google.golang.org/grpc.(*Server).handleStream(0x1)\n\t${file}\n`)).toMatchObject({
      provider: 'acme',
    });
  });
});

describe('a log from before 0.11', () => {
  const relayed = (program: string, lines: string[]) =>
    lines.map((line) => `2017/01/02 03:04:05 [DEBUG] plugin: ${program}: ${line}\n`).join('');

  test('names the plugin before each line', async () => {
    const verdict = await verdictOf(relayed('terraform-provider-acme_v0.1.0_x4', panicLines()));
    expect(verdict).toMatchObject({ kind: 'panic', provider: 'acme', providerVersion: '0.1.0', frame: { line: 12 } });
  });

  test('may have the provider built in', async () => {
    const lines = panicLines().map((line) => line.replace('terraform-provider-', 'terraform/builtin/providers/'));
    expect(await verdictOf(relayed('terraform', lines))).toMatchObject({ provider: 'acme', frame: { line: 12 } });
  });
});

describe('the top of the output', () => {
  const [KEYED, OTHER] = ['acme_thing.a["x"]', 'acme_other.b'];

  test.each([
    ['another block’s error', consoleLoss(OTHER) + consoleLoss(KEYED), KEYED],
    ['a line that comes before all errors', `Planning failed.\n${consoleLoss(KEYED)}${consoleLoss(OTHER)}`, KEYED],
    [
      'the error of an instance that may be the only one',
      consoleLoss(`${THING}[0]`) + consoleLoss(OTHER),
      `${THING}[0]`,
    ],
    ['the instance’s own error', consoleLoss(KEYED) + consoleLoss(OTHER), null],
  ])('shows whether an instance had siblings, if it is %s', async (_, errors, address) => {
    expect(await verdictOf(errors + consoleTrace())).toMatchObject({ address });
  });

  test('is not hidden by a heading in bold', async () => {
    const error = consoleLoss(KEYED).replace('Error:', '**Error**:');
    expect(await verdictOf(error + consoleTrace())).toMatchObject({ address: KEYED });
  });

  test.each([
    ['Importing from ID "7"...', KEYED],
    ['Preparing import... [id=7]', null],
  ])('with "%s" shows whether one resource was imported alone', async (words, address) => {
    const progress = `${KEYED}: ${words}\n${KEYED}: Refreshing state... [id=7]\n`;
    const output = progress + consoleLoss(null) + consoleTrace(READ, 'resource_acme_service.go');
    expect(await verdictOf(output)).toMatchObject({ address });
  });
});

test.each([
  ['internal/services.(*AcmeResource).Read', 'acme_resource.go', 'acme_resource'],
  ['internal/boat.resourceBoatSailDelete', 'resource_sail.go', 'acme_boat_sail'],
  ['internal/sailboat.createSailBoat', 'resource.go', 'acme_sail_boat'],
  ['internal/boat.DataSourceRead', 'data_source.go', 'acme_boat'],
  ['internal/acme.read', 'resource_data_source.go', 'acme_data_source'],
  ['internal/services/sail_boat/migration.Upgrade', 'upgrade.go', 'acme_sail_boat'],
  ['acme/boat.create', 'funcs.go', 'acme_boat'],
  ['acme.resourceAcmeBoatRead', 'resource_am_boat.go', 'acme_boat'],
  ['pkg/resources.upgradeV1', 'boat_state_upgraders.go', 'acme_boat'],
  ['acme.resourceAcmeBoatStateUpgradeV0', 'schema_boat.go', 'acme_boat'],
  ['ahoy.resourceBoatRead', 'resource_ahoy_boat.go', 'ahoy_boat'],
  ['acme/resources.(*boat).ValidateConfig', 'boat.go', 'acme_boat'],
  ['internal/resources/sea/boat.Resource.Create.func1', 'actions.go', 'acme_sea_boat'],
  ['internal/services/sail_boat.checkFields', 'data_validator.go', 'acme_sail_boat'],
  ['internal/services/open_sea.readBoat', 'open_sea_boat_resource.go', 'acme_open_sea_boat'],
  ['internal/sea/sail_boat.(*sailBoatResource).Read', 'read.go', 'acme_sea_sail_boat'],
  ['acme/boats.sailBoatRead', 'sail.go', 'acme_sail_boat'],
  ['internal/provider.(*acmeDataSource).Read', 'data_source.go', 'acme'],
  ['acme/fwprovider.(*boatResource).Create', 'resource_acme_boat.go', 'acme_boat'],
  ['acme.resourceRead.func1', 'base.go', null],
  ['acme.readSailBoat', 'sail_boat.go', 'acme_sail_boat'],
])('a panic in %s of %s suggests %s', async (symbol, file, resourceType) => {
  const caller = panicLines().slice(-2).join('\n');
  expect(await verdictOf(trace('acme', symbol, file) + caller)).toMatchObject({ resourceType });
});

test.each([
  ['ec2.resourceTransitGatewayRouteRead', 'transitgateway_route.go', 'aws_ec2_transit_gateway_route'],
  ['ec2.resourceIPAMPoolRead', 'vpc_ipam_pool.go', 'aws_vpc_ipam_pool'],
  ['ec2.resourceSubnetRead', 'vpc_subnet.go', 'aws_subnet'],
  ['ec2.resourceInstanceRead', 'ec2_instance.go', 'aws_instance'],
  ['ecs.resourceServiceRead', 'service.go', 'aws_ecs_service'],
  ['rds.resourceInstanceRead', 'instance.go', 'aws_db_instance'],
  ['apigateway.resourceResourceRead', 'resource.go', 'aws_api_gateway_resource'],
  ['configservice.resourceConfigRuleRead', 'config_rule.go', 'aws_config_config_rule'],
])('a panic in the AWS provider’s %s of %s suggests %s', async (symbol, file, resourceType) => {
  expect(await verdictOf(trace('aws', `internal/service/${symbol}`, file))).toMatchObject({ resourceType });
});

test('the type of another call settles how the stack’s name is spelled', async () => {
  const output = consoleLoss('acme_resource_meter.a') + trace('acme', 'acme.UpdateResourceMeter', 'resource_meter.go');
  const verdict = await verdictOf(output + panicLines(APPLY).slice(-2).join('\n'));
  expect(verdict).toMatchObject({ address: null, resourceType: 'acme_resource_meter' });
});

test('a change that is seen to begin and fail outranks the name of shared code', async () => {
  const output = `${THING}: Creating...\n${consoleLoss(THING, APPLY)}${consoleTrace(APPLY, 'resource_actions.go')}`;
  expect(await verdictOf(output)).toMatchObject({ address: THING });
});

test('a method that the compiler made is not the frame to report', async () => {
  const lines = panicLines().toSpliced(
    3,
    0,
    'github.com/example/terraform-provider-acme/acme.(*T).Reset(0x0)',
    '\t<autogenerated>:1',
  );
  expect(await verdictOf(lines.join('\n'))).toMatchObject({ frame: { line: 12 } });
});

test('a failed import of Terraform 0.11 keeps its module', async () => {
  const error = `* import module.m.${THING} result: 7: ${THING}: unexpected EOF\n\n`;
  expect(await verdictOf(error + panicLines().join('\n'))).toMatchObject({ address: `module.m.${THING}` });
});

test('lines that a terminal padded to its width are not joined', async () => {
  const lines = (consoleLoss(THING) + consoleTrace()).replaceAll('\t', '').split('\n');
  const padded = lines.map((line) => line.padEnd(160)).join('\n');
  expect(await verdictOf(padded)).toMatchObject({ address: THING, frame: { line: 12 } });
});

describe('a panic’s first line', () => {
  const [opening, ...stack] = panicLines();
  const message = opening!.replace('panic: ', '');
  const relayed = (line: string) => `2020-01-02T03:04:05.000Z [DEBUG] plugin.terraform-provider-acme_v1.2.3: ${line}`;

  test.each([
    ['without its first letter', [opening!.slice(1), ...stack]],
    [
      'between lines that hold only a time',
      [opening, ...stack].flatMap((line) => ['2026-03-04 10:00:00.000 CET', line]),
    ],
    ['behind a label', [`the job said: ${opening}`, ...stack]],
    [
      'glued to an error',
      [`Error: rpc error: code = Unavailable desc = transport is closing${opening}`, ...stack.map(relayed)],
    ],
    ['above logged frames with no header', [opening, ...stack.slice(2).map(relayed)]],
    ['above nothing but its signal', [opening, relayed('[signal SIGSEGV: segmentation violation]')]],
    [
      'above frames with no arguments or offsets',
      [opening, ...stack.slice(2).map((line) => line.replace(/\(0x1\)| \+0x1/, ''))],
    ],
  ])('is read %s', async (_, lines) => {
    expect(await verdictOf(lines.join('\n'))).toMatchObject({ kind: 'panic', provider: 'acme', message });
  });

  test.each(['│ ', ''])('is no crash where a provisioner’s error quotes it (%j)', async (side) => {
    const error = ['Error: local-exec provisioner error', '', `  with ${THING},`, '  on main.tf line 1:', ''];
    const quote = [
      'Error running command: exit status 2. Output: panic: boom',
      '',
      'goroutine 1 [running]:',
      'main.main()',
    ];
    const output = [...error, ...quote, '\t/src/tool/main.go:5 +0x1d'].map((line) => side + line).join('\n');
    expect(await verdictOf(output)).toMatchObject({ kind: 'error', address: THING, provider: null, rpc: null });
  });
});

test('an equals sign in the build folder does not hide a frame', async () => {
  const output = panicLines().join('\n').replace('\tgithub.com/example', '\t/var/T/=build');
  expect(await verdictOf(output)).toMatchObject({ frame: { line: 12 } });
});

test('a gap in a trimmed log is no part of the error above it', async () => {
  const verdict = await verdictOf(
    '│ Error: No such zone\n│\n│ Try another.\n# Faultline left out 3 entries from line 9\n',
  );
  expect(verdict?.message).toBe('No such zone\nTry another.');
});

test.each([
  ['resourceThingUpdate', 'update'],
  ['resourceThingCreateUpdate', null],
])('the change that panicked in %s is of kind %s', async (name, action) => {
  const output = consoleLoss(THING, APPLY) + trace('acme', `acme.${name}`, 'resource_thing.go');
  expect(await verdictOf(output)).toMatchObject({ unfinishedChanges: [{ address: THING, action }] });
});

test('a lone error is borne out by a whole stack that lies in a library', async () => {
  const stack =
    'fatal error: stack overflow\n\ngoroutine 5 [running]:\nexample.org/yaml.merge(0x1)\n\texample.org/yaml@v1.0.0/merge.go:7 +0x1\n';
  const output = `${consoleLoss(THING)}Stack trace from the terraform-provider-acme plugin:\n\n${stack}`;
  expect(await verdictOf(output)).toMatchObject({ kind: 'fatal', address: THING });
});

test('a box whose sides were retyped as corners is read', async () => {
  expect(await verdictOf('╷\n╷ Error: No such zone\n╷\n')).toMatchObject({ kind: 'error', message: 'No such zone' });
});

test('a version that git described is kept whole', async () => {
  const output = consoleTrace().replaceAll('v1.2.3', 'v1.2.3-4-g0a1b2c3');
  expect(await verdictOf(output)).toMatchObject({ providerVersion: '1.2.3-4-g0a1b2c3' });
});
