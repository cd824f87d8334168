import type { Entry } from '../../log/entry';
import { redactInstanceKey, redactProviderSource, redactResourceName } from './address';
import { redactBody } from './body';
import { redactFilePath, redactGoFile } from './file-paths';
import type { Redaction } from './redaction';
import { soundsSecret } from './secret-keys';
import { UUID, VERSION, whole } from './shapes';
import { redactCode } from './terraform-rules';
import { redactUrl } from './urls';
import { hideValue, redactSentences, redactValue } from './value';

interface FieldRule {
  /** Inside the `-json` output's objects, the path of keys, such as `diagnostic.range.filename`. */
  key: RegExp;
  origin?: Entry['origin'];
  value?: RegExp;
  /** With no `rewrite` the value stays. */
  rewrite?(value: string, redaction: Redaction): string;
}

const asKey = (value: string, redaction: Redaction) =>
  redaction.vocabulary.isKey(value) ? value : redaction.hide(value);
const asWords = (value: string, redaction: Redaction) => value.replace(/\S+/g, (word) => asKey(word, redaction));

/** The fields whose meaning is known. Any other is a value under its key. */
const FIELD_RULES: readonly FieldRule[] = [
  { key: /^(?:tf_req_id|tf_http_trans_id)$/, value: whole(UUID, String.raw`[a-z-]{0,8}\d{0,8}`) },
  {
    key: /^(?:@module|@level|tf_rpc|tf_\w+_type|tf_mux_provider|(?:tf_)?aws\.(?:sdk|operation|service))$/,
    rewrite: asWords,
  },
  { key: /^rpc\.(?:method|service|system(?:\.name)?)$|^network$/, rewrite: asWords },
  { key: /^tf_provider_addr$/, rewrite: redactProviderSource },
  { key: /^@caller$/, value: /^[^\n]+\.go:\d+$/, rewrite: redactGoFile },
  { key: /[._]body$/, rewrite: redactBody },
  { key: /^(?:http\.url|tf_http_req_uri)$/, rewrite: redactUrl },
  {
    key: /^(?:@message|err|error|diagnostic_(?:summary|detail|attribute)|function_error_text|tf_attribute_path)$/,
    rewrite: redactSentences,
  },
  { key: /^(?:path|plugin)$/, origin: 'launcher', rewrite: redactFilePath },
  {
    key: /^args$/,
    origin: 'launcher',
    rewrite: (list, redaction) => list.replace(/[^[\]",]+/g, (path) => redactFilePath(path, redaction)),
  },
  { key: /^id$/, origin: 'launcher', value: /^\d{1,8}$/ },
  { key: /^outputs\..+\.value(?:\.|$)/, origin: 'ui', rewrite: hideValue },
  { key: /^(?:terraform|tofu|ui)$/, origin: 'ui', value: whole(VERSION) },
  {
    key: /\.(?:summary|detail|address|addr|module|resource|context|implied_provider|resource_type|id_key)$/,
    origin: 'ui',
    rewrite: redactSentences,
  },
  { key: /\.resource_name$/, origin: 'ui', rewrite: redactResourceName },
  { key: /\.resource_key$/, origin: 'ui', rewrite: redactInstanceKey },
  { key: /\.range\.filename$/, origin: 'ui', rewrite: redactFilePath },
  {
    key: /\.snippet\.code$/,
    origin: 'ui',
    rewrite: (code, redaction) => code.replace(/.+/g, (line) => redactCode(line, redaction)),
  },
];

/** The SDKs' own keys stay even if a hidden value is spelled like a part of one, or the log could not be read again. */
export const redactFieldKey = (key: string, redaction: Redaction): string =>
  /^(?:@|tf_|http\.|rpc\.|diagnostic|timestamp$|error$)/.test(key) ? asKey(key, redaction) : redaction.key(key);

export function redactField(key: string, value: string, origin: Entry['origin'], redaction: Redaction): string {
  const rule = FIELD_RULES.find(
    (row) => row.key.test(key) && (row.origin ?? origin) === origin && (row.value?.test(value) ?? true),
  );
  if (!rule) return redactValue(value, redaction, { key, isSecret: key.split('.').slice(0, -1).some(soundsSecret) });
  return rule.rewrite ? rule.rewrite(value, redaction) : value;
}

/** Deeper JSON is hidden whole, which keeps the recursion safe. */
const MAX_DEPTH = 30;

/** A value in a JSON record, which may be nested. */
export function redactJsonField(
  path: string[],
  value: unknown,
  origin: Entry['origin'],
  redaction: Redaction,
): unknown {
  if (value === null || typeof value === 'boolean') return value;
  if (typeof value !== 'object') {
    const redacted = redactField(path.join('.'), String(value), origin, redaction);
    return redacted === String(value) ? value : redacted;
  }
  if (path.length > MAX_DEPTH) return redaction.hide('(nested too deeply)');
  if (Array.isArray(value))
    return value.map((item) => redactJsonField(Array.isArray(item) ? [...path, ''] : path, item, origin, redaction));
  return Object.fromEntries(
    Object.entries(value).map(([key, inner]) => [
      redaction.key(key),
      redactJsonField([...path, key], inner, origin, redaction),
    ]),
  );
}

/** As hclog 1.5 writes them, whichever encoding they came in. */
export function writeFields(fields: [key: string, value: string][]): string {
  const write = ([key, value]: [string, string]) => {
    if (value.includes('\n')) return `\n  ${key}=\n${value.replace(/^/gm, '  | ')}\n  `;
    // hclog quotes a value that has any character outside `-` to `~`.
    return /^[--~]+$/.test(value) ? ` ${key}=${value}` : ` ${key}="${value.replaceAll('"', '\\"')}"`;
  };
  return fields.length === 0 ? '' : `:${fields.map(write).join('')}`.replace(/\n {2}$/, '');
}
