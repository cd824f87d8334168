import type { OwnedSite } from './stack-rpc';
import { baseName } from './symbol';

const AWS_SERVICES = 'terraform-provider-aws/internal/service/';
const MARKED_BEFORE = /^(?:fw_)?(?:resource|data_?source|data(?!_source)|ephemeral)_(.+)/;
const MARKED_AFTER = /(.+?)_(?:resource|data_?source|ephemeral)(?:_gen)?$/;
const FILE_SUFFIX =
  /_(?:migrate|migration|migrations|state_upgraders?|upgrade|test|gen|generated|helpers?|utils?|schema|model|sdk|func|funcs|crud|fw|v\d+_to_v\d+)$|_$/;
const RESOURCE_FUNCTION = [
  /^(?:[rR]esource|[dD]ata[sS]ource)([A-Z]\w*?)(?:Create|Read|Update|Delete|Put|Upsert|Import|CustomizeDiff|StateUpgrade|Migrate)/,
  /^\(?\*?(?:[rR]esource|[dD]ata[sS]ource)([A-Z]\w*)\)?\./,
  /^\(?\*?(\w+?)(?:Resource|Data[sS]ource)\)?\./,
];
/** Such as `ReadWarehouse`, `warehouseRead` or `(*warehouse).Read`, which is a resource's only in a file of that name. */
const VERB_AND_NOUN =
  /^(?:create|read|update|delete|import)(?:_context)?_(\w+)|^\(?\*?(\w+?)(?:_|\)?\.)(?:create|read|update|delete|import_state|modify_plan|validate_config)$/;
const WHOLE_PACKAGE = /^(?:framework_)?(?:resource|data_?source)(?:_impl)?$/;
const BARE_RECEIVER = /^\(?\*?(?:Resource|DataSource)\)?\.(?:Create|Read|Update|Delete)\b/;
const BARE_VERB = /^(?:create|read|update|delete)$/i;
/** Only a resource has state to upgrade. */
const UPGRADER_FILE = /_(?:migrate|state_upgraders?)\.go$/;
const GENERIC =
  /^(?:wrap\w*|generic|base|intercept|provider|resources?|data_?sources?|helpers?|utils?|common|config|crud|create|read|update|delete|funcs|framework|impl)$/;

/** What a frame's file, function and package call it, and whether they say that it is a resource. */
export function namesIn(site: OwnedSite, isEntryPoint: boolean): { names: string[]; isResource: boolean } {
  const { name, packagePath } = site;
  const file = fileStem(site);
  const folder = generatedFolder(packagePath, file);
  if (folder) return { names: [folder], isResource: true };
  const stem = markedStem(file, packagePath);
  // A type may itself be called a data source.
  const marked = stem === 'data_source' ? stem : specific(stem);
  const symbol = specific(snakeCase(RESOURCE_FUNCTION.map((pattern) => pattern.exec(name)?.[1]).find(Boolean) ?? ''));
  const isQualified = symbol === `${baseName(packagePath)}_${marked ?? file}`;
  // Helpers are named like this too, but they are not exported, and the SDK does not call them.
  const [, after, before] = ((isEntryPoint || /^[A-Z]\w*$/.test(name)) && VERB_AND_NOUN.exec(snakeCase(name))) || [];
  const noun = after ?? before ?? '';
  const isNamedAlike = symbol ? sharesWord(file, symbol) && !isQualified : squash(file) === squash(noun);
  // Such as `pingMonitorRead` in `monitors/ping.go`.
  const longer = `${noun}s` === `${file}_${baseName(packagePath)}` ? noun : undefined;
  const plain = isNamedAlike || (!stem && UPGRADER_FILE.test(site.file)) ? specific(file) : undefined;
  // Only AWS names every file after its type. Elsewhere one with no mark may hold just a part, such as the schema.
  const unmarked = packagePath.includes(AWS_SERVICES) ? [plain, symbol] : [symbol, plain];
  const names = [isQualified ? symbol : undefined, marked, ...unmarked, longer, packageStem(site, file)].filter(
    (each) => each !== undefined,
  );
  const isResource = names.length > 0;
  return { names: isResource || stem || !specific(file) ? names : [file], isResource };
}

export const specific = (name: string | undefined) => (name && !GENERIC.test(name) ? name : undefined);

function fileStem({ file, name }: OwnedSite): string {
  // A word that the function has too is part of the name, as in `pubsub_schema`.
  const isInName = (suffix: string) =>
    new RegExp(`${suffix}_(?:create|read|update|delete|resource)`).test(snakeCase(name));
  return baseName(file)
    .replace(/\.go$/, '')
    .replace(FILE_SUFFIX, (suffix) => (suffix !== '_' && isInName(suffix) ? suffix : ''));
}

/** A service's folder may be named in several words too, but then its files repeat them or carry a mark. */
function generatedFolder(packagePath: string, file: string): string | undefined {
  const folder = /\/services?\/([a-z\d]+(?:_[a-z\d]+)+)(?:$|\/migration)/.exec(packagePath)?.[1];
  const isServices =
    folder && (file.includes(folder) || /^(?:resource|data_?source)_/.test(file) || MARKED_AFTER.test(file));
  return isServices ? undefined : folder;
}

/** A resource may have a package to itself. Its functions show where the words of the package's name part. */
function packageStem({ name, packagePath }: OwnedSite, file: string): string | undefined {
  // A service of AWS has many types, and one may be called just that: `aws_api_gateway_resource`.
  if (packagePath.includes(AWS_SERVICES)) return WHOLE_PACKAGE.test(file) ? file : undefined;
  const isWhole = WHOLE_PACKAGE.test(file) || BARE_RECEIVER.test(name) || (BARE_VERB.test(name) && !specific(file));
  if (!isWhole || /\/terraform-provider-[^/]*$/.test(packagePath)) return undefined;
  const folder = specific(baseName(packagePath).replace(/_?(?:resource|data_?source)$/, ''));
  if (!folder || !/^[a-z\d]+$/.test(folder)) return folder;
  return new RegExp([...folder].join('_?')).exec(snakeCase(name))?.[0] ?? folder;
}

/** A name may itself begin like a mark, as `data_factory` and `resource_group` do. */
function markedStem(file: string, packagePath: string): string | undefined {
  const after = MARKED_AFTER.exec(file)?.[1];
  if (packagePath.includes(AWS_SERVICES)) return after;
  const before = MARKED_BEFORE.exec(file)?.[1];
  return /\/internal\/services?\//.test(packagePath) ? (after ?? before) : (before ?? after);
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
