import { escaped, unescaped } from './encodings';
import type { Redaction } from './redaction';
import { atEndOf, type TextRule } from './rule';
import { HOST_LIKE } from './shapes';
import { redactRegistry } from './urls';
import { hideValue } from './value';

const NAME = String.raw`[\p{L}_<][\p{L}\p{N}_<>-]{0,200}`;
/** A diagnostic's detail may be wrapped at a space in a key. */
const KEY = String.raw`\[(?:\d{0,9}|"(?:[^"\\\n]|\\.|\n(?=\S)){0,1000}"|\\".{0,1000}?\\")\]`;
const MODULES = String.raw`(?:module\.${NAME}(?:${KEY})?\.){0,30}`;
const STEP = new RegExp(String.raw`([^.[]+)\.(${NAME})(${KEY})?`, 'gu');
/** The instances of these types are people, so their keys are logins. */
const PERSON_TYPE = /_(?:user|member|membership|collaborator)s?(?:_|$)/;

/** Names stay, unless they carry something generated, such as an account id. */
export function redactResourceName(name: string, redaction: Redaction): string {
  const looksGenerated = /\d{7}|(?:\d+[A-Za-z]+){4}|(?:[a-z][A-Z\d]{1,9}[a-z]?){5}/.test(name);
  return redaction.aliasNames || looksGenerated ? redaction.hide(name, 'name') : name;
}

/** Keys come from the user's data, so they stay only where they are plain labels. */
export function redactInstanceKey(key: string, redaction: Redaction): string {
  const isPlain =
    redaction.vocabulary.isLabel(key) &&
    !redaction.aliases.isUser(key) &&
    !/^[\d. ()-]{7,}/.test(key) &&
    !HOST_LIKE.test(key);
  return isPlain && !redaction.aliasNames && !redaction.aliases.holdsHidden(key) ? key : hideValue(key, redaction);
}

function redactIndex(type: string, index: string, redaction: Redaction): string {
  if (index.startsWith('[\\"')) return escaped(redactIndex(type, unescaped(index), redaction));
  if (!index.startsWith('["'))
    return /\d{7}/.test(index) ? `["${redaction.hide(index.slice(1, -1), 'number')}"]` : index;
  const key = unescaped(index.slice(2, -2).replaceAll('\n', ' '));
  return `["${escaped(PERSON_TYPE.test(type) ? redaction.hide(key, 'user') : redactInstanceKey(key, redaction))}"]`;
}

const redactSteps = (steps: string, redaction: Redaction): string =>
  steps.replace(
    STEP,
    (_step, type: string, name: string, index = '') =>
      `${type}.${redactResourceName(name, redaction)}${redactIndex(type, index, redaction)}`,
  );

/** Such as `registry.terraform.io/hashicorp/aws`. A private registry's host and namespace name the user's company. */
export function redactProviderSource(source: string, redaction: Redaction): string {
  const parts = /^(?:(?:([\w.:-]+)\/)?([\w-]+)\/)?([a-z][a-z\d-]*)$/i.exec(source);
  if (!parts) return redaction.hide(source);
  const [, host, namespace, name = ''] = parts;
  if (/^registry\.(?:terraform\.io|opentofu\.org)$/.test(host ?? '') || host === 'terraform.io') return source;
  const owner = namespace && (redaction.vocabulary.isName(namespace) ? namespace : redaction.hide(namespace, 'name'));
  const type = redaction.vocabulary.isName(name) ? name : redaction.hide(name);
  return [host && redactRegistry(host, redaction), owner, type].filter(Boolean).join('/');
}

export const ADDRESS_RULES: readonly TextRule[] = [
  {
    pattern: new RegExp(
      String.raw`(${MODULES})((?:data|ephemeral|list|action)\.)?(([a-z][\w-]{0,200})\.${NAME}(?:${KEY})?)(?![@\w])`,
      'uy',
    ),
    rewrite: ([address, modules = '', mode = '', resource = '', type = ''], redaction) => {
      const isAddress =
        type === 'module' || redaction.isResourceType(type) || (modules && redaction.vocabulary.isKey(type));
      if (!isAddress) return null;
      return atEndOf(address, redactSteps(modules, redaction) + mode + redactSteps(resource, redaction));
    },
  },
  {
    pattern: /(\.?provider\[\\{0,3}")([\w.:/-]{1,200})(\\{0,3}"\])/y,
    rewrite: ([, open, source = '', close], redaction) => open + redactProviderSource(source, redaction) + close,
  },
  { pattern: /registry\.(?:terraform\.io|opentofu\.org)\/[\w-]{1,40}\/[a-z][a-z\d-]{0,40}(?![\w/])/y },
  {
    pattern: /(resource|data|ephemeral) "([a-z][\w-]{0,200})" "([^"\n]{1,200})"/y,
    rewrite: ([, block, type = '', name = ''], redaction) =>
      `${block} "${redaction.key(type)}" "${redactResourceName(name, redaction)}"`,
  },
  {
    pattern: /([Mm]odule )"([\w-]{1,200})"/y,
    rewrite: ([, lead, name = ''], redaction) =>
      redaction.aliasNames ? `${lead}"${redactResourceName(name, redaction)}"` : null,
  },
  {
    // A reference may begin with `resource.`.
    pattern: /(resource\.)([a-z][\w-]{0,200}\.[\w-]{1,200})/y,
    rewrite: ([, block, resource = ''], redaction) =>
      redaction.isResourceType(resource.split('.')[0]!) ? block + redactSteps(resource, redaction) : null,
  },
  {
    pattern: /([Pp]rovider\s)"([\w.:/-]{1,200})"/y,
    rewrite: ([, lead, source = ''], redaction) => `${lead}"${redactProviderSource(source, redaction)}"`,
  },
];
