import { urlDecoded } from './encodings';
import type { Redaction } from './redaction';
import { isGrant, soundsSecret } from './secret-keys';
import { IP, REGION, VERSION, whole } from './shapes';
import { hideValue, redactValue } from './value';

/** Group 1 is a label that has to be a known name, since customers choose such labels too. */
const PUBLIC_HOST = whole(
  String.raw`([a-z\d-]+)(?:\.${REGION})?\.amazonaws\.com`,
  String.raw`([a-z]+)\.googleapis\.com`,
  String.raw`(?:www\.|api\.)?github\.com|(?:registry|www|app)\.terraform\.io|(?:registry\.)?opentofu\.org`,
  String.raw`(?:releases|developer)\.hashicorp\.com|management\.azure\.com|graph\.microsoft\.com`,
  String.raw`login\.microsoftonline\.com|cloud\.mongodb\.com|api\.(?:cloudflare|datadoghq|digitalocean)\.com`,
  String.raw`golang\.org|google\.golang\.org|go\.dev|www\.w3\.org|localhost|127\.0\.0\.1|0\.0\.0\.0|\[?::1\]?`,
);
const IP_ONLY = whole(String.raw`\[?(?:${IP})\]?`);
const URL_PARTS =
  /^(?:([a-z][a-z\d+:]*):\/\/(?:([^/]*|[^/:]*:\D[^@]*)@)?([^/?#]*))?([^?#]*)(?:\?([^#]*))?(?:#(.*))?$/is;
const HARMLESS_SEGMENT = whole(VERSION, REGION, String.raw`v\d{1,2}(?:(?:alpha|beta)\d?)?|\d{4}-\d\d-\d\d|\d{1,4}`);
export function redactHost(authority: string, redaction: Redaction): string {
  const port = IP_ONLY.test(authority) ? '' : (/:\d{1,5}$/.exec(authority)?.[0] ?? '');
  const host = authority.slice(0, authority.length - port.length);
  const known = PUBLIC_HOST.exec(host);
  const label = known?.[1] ?? known?.[2];
  if (known && (label === undefined || redaction.isName(label))) return authority;
  return redaction.hide(host, IP_ONLY.test(host) ? 'ip' : 'host') + port;
}

/** A provider's source is read by its shape, in which the host has a dot. */
export function redactRegistry(host: string, redaction: Redaction): string {
  const redacted = redactHost(host, redaction);
  return redacted === host ? host : `${redacted}.invalid`;
}

/** A URL, or only its path and query. */
export function redactUrl(url: string, redaction: Redaction): string {
  const [, scheme, login, host, path = '', query, fragment] = URL_PARTS.exec(url)!;
  const credentials = login
    ?.split(/:(.*)/s, 2)
    .map((part, at) => redaction.hide(urlDecoded(part), at ? 'secret' : 'user'));
  const protocol = scheme?.replace(/[a-z\d]+/gi, (word) => (word.length < 4 ? word : redaction.name(word)));
  return [
    scheme ? `${protocol}://${credentials ? `${credentials.join(':')}@` : ''}${redactHost(host!, redaction)}` : '',
    !scheme || /https?$/i.test(scheme)
      ? redactUrlPath(path, redaction)
      : path.replace(/[^/]+/g, (name) => hideValue(urlDecoded(name), redaction)),
    query === undefined ? '' : `?${redactQuery(query, redaction)}`,
    fragment === undefined ? '' : `#${redaction.hide(fragment)}`,
  ].join('');
}

/** Whatever stands below these is a token, or a path of the user's own. */
const PRIVATE_BELOW = /hooks?$|^(?:services|data|contents)$/;

/** How many of the segments that follow this one are ids. */
function idsAfter(segment: string): number {
  if (segment === 'repos') return 2;
  return /[^su]s$/.test(segment) && !/^(?:providers|apis|atlas|aws|docs|dns)$/.test(segment) ? 1 : 0;
}

/** REST paths alternate between a collection and an id, and an id is data even if it is a plain word. */
function redactUrlPath(path: string, redaction: Redaction): string {
  let collection = '';
  let idsLeft = 0;
  let isPrivate = false;
  return path.replace(/[^/]+/g, (segment) => {
    const owner = collection;
    const isId = idsLeft-- > 0;
    collection = '';
    const isSecret = soundsSecret(owner) && !/auth$/.test(owner);
    isPrivate ||= isSecret || PRIVATE_BELOW.test(owner);
    if (isPrivate) return hideValue(urlDecoded(segment), redaction, { key: owner, isSecret });
    if (HARMLESS_SEGMENT.test(segment) && !(isId && /^\d{4}$/.test(segment))) return segment;
    if (!isId) [collection, idsLeft] = [segment, idsAfter(segment)];
    if (!isId && redaction.isName(segment)) return segment;
    return hideValue(urlDecoded(segment), redaction, { key: owner.slice(0, -1) });
  });
}

function redactQuery(query: string, redaction: Redaction): string {
  return query.replace(/[^&]+/g, (pair) => {
    const [key = '', value] = pair.split(/=(.*)/s, 2).map((part) => urlDecoded(part.replaceAll('+', ' ')));
    if (value === undefined) return redaction.hide(key);
    return `${redaction.key(key)}=${redactValue(value, redaction, { key, isSecret: isGrant(key) }).replace(/[\s&"]/g, encodeURIComponent)}`;
  });
}

export function redactArn(arn: string, redaction: Redaction): string {
  const parts = /^(arn:aws[a-z-]{0,8}):([a-z\d-]+):([a-z\d-]*):(\w*):(?:([a-zA-Z-]+)([:/]))?(.*)$/s.exec(arn);
  if (!parts) return redaction.hide(arn);
  const [, partition, service = '', region = '', account = '', type, separator, name = ''] = parts;
  const isTyped = type !== undefined && service !== 's3' && redaction.isName(type);
  return [
    partition,
    redaction.name(service),
    whole(REGION).test(region) ? region : redaction.hide(region),
    account === 'aws' ? account : redaction.hide(account, 'account'),
    isTyped
      ? type + separator + hideValue(name, redaction)
      : hideValue((type ?? '') + (separator ?? '') + name, redaction),
  ].join(':');
}
