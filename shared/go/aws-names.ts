import { squash } from './frame-names';

/** Where the AWS provider's types do not begin with the name of their package. */
const PREFIXES = new Map([
  ['elbv2', 'lb'],
  ['logs', 'cloudwatch_log'],
  ['events', 'cloudwatch_event'],
  ['apigateway', 'api_gateway'],
  ['cognitoidp', 'cognito'],
  ['configservice', 'config'],
  ['elasticbeanstalk', 'elastic_beanstalk'],
  ['firehose', 'kinesis_firehose'],
  ['kafka', 'msk'],
  ['kafkaconnect', 'mskconnect'],
  ['amp', 'prometheus'],
  ['directconnect', 'dx'],
  ['ds', 'directory_service'],
  ['deploy', 'codedeploy'],
  ['cognitoidentity', 'cognito_identity'],
  ['lexmodels', 'lex'],
  ['servicediscovery', 'service_discovery'],
  ['route53resolver', 'route53_resolver'],
  ['cloudhsmv2', 'cloudhsm_v2'],
  ['kinesisanalytics', 'kinesis_analytics'],
  ['mediaconvert', 'media_convert'],
  ['mediapackage', 'media_package'],
  ['mediapackagev2', 'media_packagev2'],
  ['mediastore', 'media_store'],
  ['serverlessrepo', 'serverlessapplicationrepository'],
]);

/** Types that are older than their package, and kept the name that they had. */
const RENAMES: [RegExp, string][] = [
  [/^rds_(?=instance(?!_state)|(?:subnet|parameter|option)_group|proxy|snapshot|cluster_snapshot$|event_)/, 'db_'],
  [/^lb_load_balancer/, 'lb'],
  [/^elb_load_balancer$/, 'elb'],
  [/^elb_(?=lb_|app_cookie|proxy_protocol)/, ''],
  [/^elb_(?=\w*policy$)/, 'load_balancer_'],
  [/^s3control_(?=account_|access_point$)/, 's3_'],
  [/^cloudwatch_log_(?=query_definition)/, 'cloudwatch_'],
  [/^config_rule$/, 'config_config_rule'],
  [/^cloudtrail_trail$/, 'cloudtrail'],
  [/^meta_|^sts_(?=caller)|^s3_(?=canonical)|^autoscaling_(?=launch_configuration)/, ''],
];

/** The EC2 package begins a file's name with its area. Most types drop that, but these keep it or have `ec2` instead. */
const EC2_AREAS: [RegExp, string][] = [
  [/^transitgateway/, 'ec2_transit_gateway'],
  [/^vpc_(?=flow_log)/, ''],
  [/^vpnclient_/, 'ec2_client_vpn_'],
  [/^(?:outposts|wavelength)_|^vpc_(?=traffic_mirror|network_insights|managed_prefix|subnet_cidr)/, 'ec2_'],
  [/^(?:verifiedaccess_|vpc_(?:ipam|ipv\d|dhcp|security_group_\w+_rule))/, '$&'],
  [
    /^ec2_(?:host|fleet|capacity|instance_|serial|image_block|spot_price|availability_zone_group|allowed|default_credit|secondary|public)/,
    '$&',
  ],
];

/** What types the names of a frame in one service's package may stand for, likeliest first. */
export function awsStems(stems: string[], folder: string): string[] {
  if (folder === 'ec2') {
    const byArea = EC2_AREAS.flatMap(([area, name]) =>
      area.test(stems[0] ?? '') ? stems[0]!.replace(area, name) : [],
    );
    return [...byArea, ...stems.toReversed(), ...stems.map((stem) => `ec2_${stem}`)];
  }
  const service = PREFIXES.get(folder) ?? folder;
  const renamed = stems.map((stem) => {
    const isQualified = squash(stem).startsWith(squash(service)) && !stem.startsWith('configuration');
    const qualified = isQualified ? stem : `${service}_${stem}`;
    return RENAMES.reduce((name, [pattern, start]) => name.replace(pattern, start), qualified);
  });
  return [...renamed, ...stems];
}
