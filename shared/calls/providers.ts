import { groupBy, soleValue } from '../collections';
import type { EntryIndex, EntryRange } from '../log/entry';
import type { Log } from '../log/log';
import type { Run } from './run';

export type Provider = Run['providers'][number];

const BINARY =
  /terraform-provider-([a-z\d]+(?:-[a-z\d]+)*)(?:_v?(\d+\.\d+(?:\.\d+)?(?:-[\da-z]+(?:\.\d+)*(?:-g[\da-f]{7,})?)?))?[\w.+-]*$/i;
const INSTALL_FOLDER = /([\w-]+\.[\w.-]+\/[\w-]+\/[\w-]+)\/(\d+\.\d+\.\d+[\w.-]*)\/\w+\/[^/]+$/;
const SOURCE_ADDRESS = /^(?:[\w.-]+\/){1,2}([\w-]+)$/;

/** Reads a plugin's path, file name or logger, or a provider's source address. */
export function parseProvider(text: string): Provider | null {
  const [, name, version] = BINARY.exec(text) ?? [];
  if (!name) {
    const source = SOURCE_ADDRESS.exec(text);
    return source && { name: source[1]!, version: null, address: text };
  }
  const [, address = null, folderVersion = null] = INSTALL_FOLDER.exec(text.replaceAll('\\', '/')) ?? [];
  return { name, version: version ?? folderVersion, address };
}

const MENTIONS = [
  /[\w./\\-]{0,300}terraform-provider-[a-z\d-]+_v\d[\w.+-]*\w/,
  /[pP]rovider(?: ?"?(?:module\.\S{1,500}?)?(?:provider)?\[?\\?")? ?((?:[\w-]+\.[\w.-]+\/)[\w-]+\/[\w-]+)/,
];

/** The provider that a diagnostic's words or a provider block's address name. */
export function providerNamedIn(text: string): Provider | null {
  for (const pattern of MENTIONS) {
    const found = pattern.exec(text.slice(0, 4096));
    if (found) return parseProvider(found[1] ?? found[0]);
  }
  // Terraform 0.12 gives only the name.
  const name = /provider "([a-z\d-]+)" (?:produced |to obtain schema)/.exec(text)?.[1];
  return name ? { name, version: null, address: null } : null;
}

/** Makes one of each name, from all that is said of it. The first word on a fact stands. */
export function mergeProviders(mentions: Iterable<Provider | null>): Provider[] {
  const byName = new Map<string, Provider>();
  for (const mention of mentions) {
    if (!mention) continue;
    const known = byName.get(mention.name) ?? { ...mention };
    known.version ??= mention.version;
    known.address ??= mention.address;
    byName.set(mention.name, known);
  }
  return [...byName.values()];
}

/** What a provider's name and its resource types have in common: `google` for `google-beta` and `google_project`. */
export const familyOf = (nameOrType: string): string => nameOrType.split('_', 1)[0]!.replace(/-beta$/, '');

export function providerOfType(type: string, known: readonly Provider[]): Provider {
  const name = familyOf(type);
  const relatives = known.filter((provider) => familyOf(provider.name) === name);
  return relatives.length === 1 ? relatives[0]! : { name, version: null, address: null };
}

/** The public registries take a provider only from a repository with this name. */
export function repositoryOf({ name, address }: Provider): string | null {
  const owner = /^(?:registry\.(?:terraform\.io|opentofu\.org)\/)?(\w[\w-]*)\/[\w-]+$/.exec(address ?? '')?.[1];
  return owner ? `${owner}/terraform-provider-${name}` : null;
}

/** How many entries at each end of a paste are asked for their logger. */
const LOGGER_REACH = 1000;

/** For a log without go-plugin's lines: the loggers that write in it, and what core found installed. */
export function providersInPassing(log: Log, { from, to }: EntryRange): Provider[] {
  const loggers = new Set<string>();
  for (let entry = from; entry < to; entry++) {
    if (entry === from + LOGGER_REACH) entry = Math.max(entry, to - LOGGER_REACH);
    loggers.add(log.logger(entry));
  }
  const found = log.markers(['provider-found'], { from, to }).map(({ value }) => value.split(' '));
  const installed = [...groupBy(found, ([address]) => address!)].map(([address, packages]) => ({
    name: address.split('/').at(-1)!,
    // A cache may hold several versions, and this line does not say which is in use.
    version: soleValue(packages.map(([, version]) => version!)),
    address,
  }));
  return [...[...loggers].flatMap((logger) => parseProvider(logger) ?? []), ...installed];
}

/** go-plugin's word that a process started or ended. */
export interface ProcessEvent {
  entry: EntryIndex;
  provider: Provider | null;
  pid: number | null;
  /** Set where the process ended badly of its own accord. */
  error: string | null;
}

export function readProcesses(log: Log, range: EntryRange): ProcessEvent[] {
  const events: ProcessEvent[] = [];
  let killsDue = 0;
  for (const { kind, entry } of log.markers(['plugin-started', 'plugin-exited', 'plugin-forced'], range)) {
    if (kind === 'plugin-forced') {
      killsDue++;
      continue;
    }
    const { fields } = log.entry(entry);
    const error = fields.get('error') ?? null;
    // Core kills a plugin that is slow to shut down, which harms nothing.
    const wasForced = killsDue > 0 && /^(?:signal: killed|exit status 1)$/.test(error ?? '');
    if (wasForced) killsDue--;
    events.push({
      entry,
      provider: parseProvider(fields.get('plugin') ?? fields.get('path') ?? ''),
      pid: Number(fields.get('pid') ?? fields.get('id')) || null,
      error: wasForced ? null : error,
    });
  }
  return events;
}
