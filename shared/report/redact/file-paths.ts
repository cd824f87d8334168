import type { Redaction } from './redaction';
import { BINARY, HOST_LIKE, VERSION, whole } from './shapes';
import { redactRegistry } from './urls';

const HOME = /^(?:home|users|media|documents and settings)$/i;
/** A public registry's folder counts as one with the namespace and provider below it. */
const FOLDER = /registry\.(?:terraform\.io|opentofu\.org)(?:[\\/][\w-]{1,40}(?=[\\/])){0,2}(?![^\\/])|[^\\/]+/g;
const HARMLESS_FOLDER = whole(
  String.raw`\.{0,2}|~|[A-Za-z]:|\d{1,2}|registry\.(?:terraform\.io|opentofu\.org)(?:[\\/].*)?|(?:linux|windows|freebsd)_386`,
  BINARY,
  VERSION,
);
/** Where the path of a Go module begins, below the folder it was built in. */
const MODULE_START =
  /(?<=^|\/src\/|\/vendor\/)(?=[a-z\d.-]+\.(?:com|org|io|in|net|dev|sh|co|cloud)\/)|(?<=^|\/)(?=terraform-provider-[a-z\d-]+\/)/;

/** A module's folder and files are usually named after it and its resources. */
const MODULE_FOLDER = /modules[\\/]|^\.{1,2}[\\/]/;
const CONVENTIONAL = /^(?:modules|main|variables|outputs|providers|versions|terraform|tofu|\.terraform)$/;

export const isConfigFile = (path: string): boolean => /\.(?:tf|tofu|tf\.json|tfvars|hcl)$/.test(path);

export function redactFilePath(path: string, redaction: Redaction): string {
  const hidesNames = redaction.aliasNames && !redaction.inTrace && (isConfigFile(path) || MODULE_FOLDER.test(path));
  let parent = '';
  return path.replace(FOLDER, (segment) => {
    const isUser = HOME.test(parent);
    parent = segment;
    if (isUser) return redaction.hide(segment, 'user');
    if (HARMLESS_FOLDER.test(segment)) return segment;
    const [, stem = '', extension = ''] = /^(.*?)((?:\.tf)?\.(?:tf|tofu|json|tfvars|go|hcl|ya?ml|log))?$/s.exec(
      segment,
    )!;
    if (HOST_LIKE.test(stem)) return redactRegistry(stem, redaction) + extension;
    const isOwnName = hidesNames && !CONVENTIONAL.test(stem);
    return (isOwnName ? redaction.hide(stem, 'name') : redaction.name(stem)) + extension;
  });
}

/** A source file in a frame. Only the folders above its module belong to the user. */
export function redactGoFile(path: string, redaction: Redaction): string {
  const cache = path.indexOf('/pkg/mod/');
  // The module cache's place tells a maintainer nothing, and one alias for it keeps the frames short.
  if (cache > 0) return `/${redaction.hide(path.slice(0, cache))}${path.slice(cache)}`;
  const start = MODULE_START.exec(path)?.index ?? Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1;
  return redactFilePath(path.slice(0, start), redaction) + path.slice(start);
}
