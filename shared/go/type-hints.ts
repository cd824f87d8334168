import { unique } from '../collections';
import { awsStems } from './aws-names';
import { namesIn, specific, squash } from './frame-names';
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
  /** The file of the frame that gave the first of the stems. */
  file: string | null;
}

/** Packages that every resource runs through. */
const SHARED_PACKAGE = /\/(?:sdk|pluginsdk|framework|sdkv2|tfresource|tpg\w+|helpers?|utils?|common)$/;

export function typeHints(sites: readonly OwnedSite[], provider: string | null): TypeHints {
  const prefix = prefixInFiles(sites) ?? provider?.replace(/-beta$/, '') ?? '';
  const entryPoint = sites.findLast(({ owner }, at) => owner === 'provider' && sites[at + 1]?.owner === 'sdk');
  // The outermost resource is the one that was called: it may borrow the code of another.
  const readings = sites.toReversed().flatMap((site) => readSite(site, site === entryPoint, prefix) ?? []);
  const resources = readings.filter(({ isResource }) => isResource);
  const chosen = resources.length > 0 ? resources : readings;
  const stem = resources[0]?.stems[0];
  return {
    // Some providers have one type, which is called as they are.
    likeliest: stem && prefix && !prefix.includes('-') ? (stem === prefix ? prefix : `${prefix}_${stem}`) : null,
    stems: unique(chosen.flatMap(({ stems }) => stems)),
    service: resources[0]?.service ?? null,
    file: chosen[0]?.file ?? null,
  };
}

function readSite(site: OwnedSite, isEntryPoint: boolean, prefix: string) {
  const author = /terraform-provider-(\w+)/.exec(site.packagePath)?.[1];
  if ((site.owner !== 'provider' && (site.vendored || !author)) || SHARED_PACKAGE.test(site.packagePath)) return null;
  const { names, isResource } = namesIn(site, isEntryPoint);
  const bare = names.map((name) =>
    // In `azapi_resource.go`, what looks like a mark is the name.
    name === prefix && baseName(site.file).endsWith('resource.go')
      ? 'resource'
      : withoutPrefix(withoutPrefix(name, prefix), author ?? '').replace(/^(.+)_\1$/, '$1'),
  );
  const stems = withService(withoutInitials(bare, prefix), site, prefix);
  if (!stems[0]) return null;
  const service = prefix === 'aws' && !bare.includes(stems[0]) ? stems[0].split('_')[0]! : null;
  return { stems, isResource, service, file: site.file };
}

/** Types need not begin with their provider's name. Its main package and its files then agree on another. */
function prefixInFiles(sites: readonly OwnedSite[]): string | undefined {
  return sites
    .filter(({ owner }) => owner === 'provider')
    .map(({ packagePath, file }) => {
      const name = /terraform-provider-[\w-]+(?:\/v\d+)?\/([a-z\d]+)$/.exec(packagePath)?.[1];
      return name && new RegExp(`^(?:resource|data_?source)_${name}_`).test(baseName(file)) ? name : undefined;
    })
    .find(Boolean);
}

/** The AWS provider names its files within their service's package, and most others name them in full. */
function withService(stems: string[], { packagePath }: OwnedSite, provider: string): string[] {
  const area = specific(/\/internal\/(\w+)\/\w+$/.exec(packagePath)?.[1]);
  const folder = /\/(?:services?|resources)\/(\w+)/.exec(packagePath)?.[1] ?? area;
  if (!folder || folder === provider) return stems;
  if (provider === 'aws') return awsStems(stems, folder);
  const qualified = stems.map((stem) => (squash(stem).startsWith(squash(folder)) ? stem : `${folder}_${stem}`));
  // A package within a service's does not repeat the service's name.
  const isNested = squash(packagePath).endsWith(squash(`/${folder}/${stems[0]}`));
  return isNested ? [...qualified, ...stems] : [...stems, ...qualified];
}

/** A file may carry the provider's initials, as in `resource_tc_vpc.go`, where its functions carry the whole name. */
function withoutInitials(stems: string[], provider: string): string[] {
  return stems.map((stem) => {
    const [, initials, rest] = /^([a-z]{2,3})_(.+)/.exec(stem) ?? [];
    return rest && stems.includes(rest) && new RegExp(`^${[...initials!].join('.+')}`).test(provider) ? rest : stem;
  });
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
