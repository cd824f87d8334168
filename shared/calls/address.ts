export type ResourceMode = 'managed' | 'data' | 'ephemeral';

/** The parts of `module.a["k"].data.type.name[0]`. */
export interface Address {
  /** Such as `module.a["k"]`. Empty in the root module. */
  module: string;
  mode: ResourceMode;
  type: string;
  name: string;
  /** As written between the brackets, so a string keeps its quotes. */
  key: string | null;
}

/** With what people and CI systems put in place of a private name, such as `<name>` or `***`. */
const NAME = String.raw`[\p{L}\p{N}_<>*-]+`;
const KEY = String.raw`(?:"(?:\\.|[^"\\])*"|[^"\]]*)`;
const ADDRESS = new RegExp(
  String.raw`^((?:module\.${NAME}(?:\[${KEY}\])?\.)*)(?:(data|ephemeral)\.)?(${NAME})\.(${NAME})(?:\[(${KEY})\])?$`,
  'u',
);
const STEP = String.raw`${NAME}(?:\[${KEY}\])?`;
/** The source of a pattern, for the `u` flag, that finds what may be an address in console text. */
export const DOTTED_NAME = String.raw`${STEP}(?:\.${STEP})+`;
/** Other things in core's graph whose names have the shape of a resource's. */
const NOT_TYPES = new Set('module data ephemeral var local output provider provisioner check meta'.split(' '));

/** Null for what is no resource: a module, variable, output or provider. */
export function parseAddress(text: string): Address | null {
  const [, modules = '', mode = 'managed', type, name, key] = ADDRESS.exec(text) ?? [];
  if (!type || !name || NOT_TYPES.has(type)) return null;
  return { module: modules.slice(0, -1), mode: mode as ResourceMode, type, name, key: key ?? null };
}

export const resourceTypeOf = (address: string): string | null => parseAddress(address)?.type ?? null;

/** The address of the block that declares an instance, which is the same with no keys. */
export const blockOf = (address: string): string => address.replace(new RegExp(String.raw`\[${KEY}\]`, 'g'), '');

/** The same address without its instance key. */
export const withoutKey = (address: string): string => {
  const key = parseAddress(address)?.key ?? null;
  return key === null ? address : address.slice(0, -key.length - 2);
};

const VERTEX_ROLE = / \((?:destroy|orphan|(?:destroy )?deposed \w+|import id ".*"|prepare state)\)$/;

/** The name of a vertex of core's graph, less Go's quoting and the role of an instance, such as ` (destroy)`. */
export function vertexName(logged: string): string {
  const name = logged.startsWith('"') ? logged.slice(1, -1) : logged;
  const plain = name !== logged && name.includes('\\') ? name.replace(/\\(["\\])/g, '$1') : name;
  return plain.endsWith(')') ? plain.replace(VERTEX_ROLE, '') : plain;
}

/** Terraform 0.11 wrote `type.name.1` for `type.name[1]`. */
export const modernAddress = (address: string): string => address.replace(/\.(\d+)$/, '[$1]');
