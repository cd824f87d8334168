import type { OwnedSite } from './stack-rpc';
import { baseName } from './symbol';

/** What the names in a stack suggest. Only a guess: a type may be an alias, or spelled unlike its file. */
export interface TypeHints {
  /** Null where no frame is plainly a resource's. */
  likeliest: string | null;
  /** Without the provider's prefix, likeliest first. */
  stems: string[];
  /** How the types of the AWS service begin, since many services have a `policy` or a `cluster`. */
  service: string | null;
}

const MARKED_BEFORE = /^(?:resource|data_?source|data(?!_source)|ephemeral)_(.+)/;
const MARKED_AFTER = /(.+?)_(?:resource|data_?source|ephemeral)(?:_gen)?$/;
const FILE_SUFFIX =
  /_(?:migrate|migration|migrations|state_upgraders?|upgrade|test|gen|generated|helpers?|utils?|schema|model|sdk|func|funcs|crud|fw|v\d+_to_v\d+)$|_$/;
const RESOURCE_FUNCTION = [
  /^(?:[rR]esource|[dD]ata[sS]ource)([A-Z]\w*?)(?:Create|Read|Update|Delete|Put|Upsert|Import|CustomizeDiff|StateUpgrade|Migrate)/,
  /^\(?\*?(?:[rR]esource|[dD]ata[sS]ource)([A-Z]\w*)\)?\./,
  /^\(?\*?(\w+?)(?:Resource|Data[sS]ource)\)?\./,
];
/** Such as `ReadWarehouse` or `warehouseRead`, which is a resource's only in a file of that name. */
const VERB_AND_NOUN = /^(?:create|read|update|delete|import)(?:_context)?_(\w+)|^(\w+)_(?:create|read|update|delete)$/;
const WHOLE_PACKAGE = /^(?:framework_)?(?:resource|data_?source)(?:_impl)?$/;
const GENERIC =
  /^(?:wrap\w*|generic|base|intercept|provider|resources?|data_?source|helpers?|utils?|common|config|crud|framework|impl)$/;
/** Packages that every resource runs through. */
const SHARED_PACKAGE = /\/(?:sdk|pluginsdk|framework|fwprovider|sdkv2|tfresource|tpg\w+|helpers?|utils?|common)$/;
/** Where the AWS provider's types do not begin with the name of their package. */
const AWS_PREFIXES = new Map([
  ['ec2', ''],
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
]);

export function typeHints(sites: readonly OwnedSite[], provider: string | null): TypeHints {
  const prefix = provider?.replace(/-beta$/, '') ?? '';
  const named: string[] = [];
  const others: string[] = [];
  let service: string | null = null;
  const entryPoint = sites.findLast(({ owner }, at) => owner === 'provider' && sites[at + 1]?.owner === 'sdk');
  // The outermost resource is the one that was called: it may borrow the code of another.
  for (const site of sites.toReversed()) {
    const author = /terraform-provider-(\w+)/.exec(site.packagePath)?.[1];
    if ((site.owner !== 'provider' && (site.vendored || !author)) || SHARED_PACKAGE.test(site.packagePath)) continue;
    const { names, isResource } = namesIn(site, site === entryPoint);
    const stems = names.map((name) =>
      // In `azapi_resource.go`, what looks like a mark is the name.
      name === prefix && baseName(site.file) === `${prefix}_resource.go`
        ? 'resource'
        : withoutPrefix(withoutPrefix(name, prefix), author ?? '').replace(/^(.+)_\1$/, '$1'),
    );
    const qualified = withService(stems, site, prefix);
    if (prefix === 'aws' && isResource && !named.length && !stems.includes(qualified[0]!))
      service = qualified[0]!.split('_')[0]!;
    (isResource ? named : others).push(...qualified);
  }
  const likeliest = named[0] && prefix && !prefix.includes('-') ? `${prefix}_${named[0]}` : null;
  return { likeliest, service, stems: [...new Set(named.length ? named : others)] };
}

/** What a frame's file, function and package call it, and whether they say that it is a resource. */
function namesIn(site: OwnedSite, isEntryPoint: boolean): { names: string[]; isResource: boolean } {
  const { name, packagePath } = site;
  const file = fileStem(site);
  const stem = markedStem(file, packagePath);
  // A type may itself be called a data source.
  const marked = stem === 'data_source' ? stem : specific(stem);
  const symbol = specific(snakeCase(RESOURCE_FUNCTION.map((pattern) => pattern.exec(name)?.[1]).find(Boolean) ?? ''));
  const isQualified = symbol === `${baseName(packagePath)}_${marked ?? file}`;
  // Helpers are named like this too, but they are not exported, and the SDK does not call them.
  const [, after, before] = ((isEntryPoint || /^[A-Z]/.test(name)) && VERB_AND_NOUN.exec(snakeCase(name))) || [];
  const isNamedAlike = symbol
    ? sharesWord(file, symbol) && !isQualified
    : squash(file) === squash(after ?? before ?? '');
  const plain = isNamedAlike ? specific(file) : undefined;
  const names = [isQualified ? symbol : undefined, marked, plain, symbol, packageStem(site, file)].filter(
    (each) => each !== undefined,
  );
  const isResource = names.length > 0;
  return { names: isResource || stem || !specific(file) ? names : [file], isResource };
}

const specific = (name: string | undefined) => (name && !GENERIC.test(name) ? name : undefined);

function fileStem({ file, name }: OwnedSite): string {
  // A word that the function has too is part of the name, as in `pubsub_schema`.
  const isInName = (suffix: string) =>
    new RegExp(`${suffix}_(?:create|read|update|delete|resource)`).test(snakeCase(name));
  return baseName(file)
    .replace(/\.go$/, '')
    .replace(FILE_SUFFIX, (suffix) => (suffix !== '_' && isInName(suffix) ? suffix : ''));
}

/** A resource may have a package to itself. Its functions show where the words of the package's name part. */
function packageStem({ name, packagePath }: OwnedSite, file: string): string | undefined {
  // A service's name is one word, so a folder of several is a resource's.
  const generated = /\/services?\/([a-z\d]+(?:_[a-z\d]+)+)(?:\/|$)/.exec(packagePath)?.[1];
  if (generated) return generated;
  if (!WHOLE_PACKAGE.test(file) || /\/terraform-provider-[^/]*$/.test(packagePath)) return undefined;
  const folder = specific(baseName(packagePath).replace(/_?(?:resource|data_?source)$/, ''));
  if (!folder || !/^[a-z\d]+$/.test(folder)) return folder;
  return new RegExp([...folder].join('_?')).exec(snakeCase(name))?.[0] ?? folder;
}

/** A name may itself begin like a mark, as `data_factory` and `resource_group` do. */
function markedStem(file: string, packagePath: string): string | undefined {
  const after = MARKED_AFTER.exec(file)?.[1];
  if (packagePath.includes('terraform-provider-aws/internal/service/')) return after;
  const before = MARKED_BEFORE.exec(file)?.[1];
  return /\/internal\/services?\//.test(packagePath) ? (after ?? before) : (before ?? after);
}

/** The AWS provider names its files within their service's package, and most others name them in full. */
function withService(stems: string[], { packagePath }: OwnedSite, provider: string): string[] {
  const folder = /\/(?:services?|resources)\/(\w+)/.exec(packagePath)?.[1];
  if (!folder) return stems;
  const service = (provider === 'aws' ? AWS_PREFIXES.get(folder) : undefined) ?? folder;
  if (!service) return [...stems.toReversed(), ...stems.map((stem) => `${folder}_${stem}`)];
  const qualified = stems.map((stem) => (squash(stem).startsWith(squash(service)) ? stem : `${service}_${stem}`));
  if (provider !== 'aws') return [...stems, ...qualified];
  const renamed = qualified.map((stem) =>
    stem
      .replace(/^rds_(?=instance|(?:subnet|parameter|option)_group|proxy|(?:cluster_)?snapshot|event_)/, 'db_')
      .replace('lb_load_balancer', 'lb'),
  );
  return [...renamed, ...stems];
}

function snakeCase(name: string): string {
  return name.replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})/g, '_').toLowerCase();
}

export function squash(name: string): string {
  return name.replace(/[_-]/g, '');
}

function sharesWord(name: string, other: string): boolean {
  return other.split('_').some((word) => squash(name).includes(word));
}

/** The provider's name may be split into words, as in `mongo_db_atlas_project`. */
function withoutPrefix(stem: string, provider: string): string {
  const words = stem.split('_');
  for (let count = 1; count < words.length; count++) {
    const start = words.slice(0, count).join('');
    if (start === squash(provider) || (provider === 'azurerm' && start === 'arm')) return words.slice(count).join('_');
  }
  return stem;
}
