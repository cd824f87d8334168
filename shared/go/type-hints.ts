import { awsStems } from './aws-names';
import { namesIn, squash } from './frame-names';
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

/** Packages that every resource runs through. */
const SHARED_PACKAGE = /\/(?:sdk|pluginsdk|framework|fwprovider|sdkv2|tfresource|tpg\w+|helpers?|utils?|common)$/;
export function typeHints(sites: readonly OwnedSite[], provider: string | null): TypeHints {
  const prefix = prefixInFiles(sites) ?? provider?.replace(/-beta$/, '') ?? '';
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
    const qualified = withService(withoutInitials(stems, prefix), site, prefix);
    if (prefix === 'aws' && isResource && !named.length && !stems.includes(qualified[0]!))
      service = qualified[0]!.split('_')[0]!;
    (isResource ? named : others).push(...qualified);
  }
  const likeliest = named[0] && prefix && !prefix.includes('-') ? `${prefix}_${named[0]}` : null;
  return { likeliest, service, stems: [...new Set(named.length ? named : others)] };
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
  const folder = /\/(?:services?|resources)\/(\w+)/.exec(packagePath)?.[1];
  if (!folder) return stems;
  if (provider === 'aws') return awsStems(stems, folder);
  const qualified = stems.map((stem) => (squash(stem).startsWith(squash(folder)) ? stem : `${folder}_${stem}`));
  // A package within a service's does not repeat the service's name.
  const isNested = stems.length === 1 && packagePath.endsWith(`/${folder}/${squash(stems[0]!)}`);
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
