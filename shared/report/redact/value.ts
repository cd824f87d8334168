import type { AliasKind } from '../alias';
import { redactEmbeddedBody } from './body';
import { isWeakPassword } from './credential-talk';
import { urlDecoded } from './encodings';
import { redactFilePath } from './file-paths';
import { redactPrint } from './prints';
import { redactProse } from './prose';
import type { Redaction } from './redaction';
import { linesFor } from './rule';
import { plainKey, soundsSecret } from './secret-keys';
import { BINARY, DURATION, EMAIL, IP, POINTER, REGION, TIME, URL, UUID, VERSION, whole } from './shapes';
import { redactArn, redactHost, redactUrl } from './urls';

/** Where a value stands. */
export interface Place {
  key?: string;
  /** A key further out sounds secret. */
  isSecret?: boolean;
}

interface ValueRule {
  /** Tested on the key's letters in lower case. */
  key?: RegExp;
  value?: RegExp;
  /** Null passes. With no `rewrite` the value stays. */
  rewrite?(value: string, redaction: Redaction): string | null;
}

/** These hold nothing even under a secret key. Stars were masked already, and the last form is a Go pointer. */
const EMPTY = /^(?:\s*|\/|true|false|null|nil|<nil>|\*+|\[\]|\{\}|\[MASKED\]|<sensitive>|0x(?:c0|140)0[\da-f]{7})$/i;
const AUTH_SCHEME = /^(?:Basic|Bearer|Digest|Token|AWS4-HMAC-SHA256|SharedKey|SSWS) (?=.)/i;

/** Such as `available`, `DORMANT` or `WidgetQuotaExceeded`. */
function ifStateWord(value: string, redaction: Redaction): string | null {
  if (isWeakPassword(value)) return null;
  // A rare word has to describe a state, which the nouns of a password do not.
  const isConstant = /^[A-Z]{2,}(?:ED|ING|[AE]NT|IVE|[AI]BLE)$/.test(value) && redaction.isEnglish(value);
  const isCode =
    /^(?:[A-Z][a-z]+){2,}(?:[A-Z][a-z]+ed|Exception|Error|Fault|Found|Exists|Use)$/.test(value) &&
    redaction.isKey(value);
  return isConstant || isCode || (redaction.isName(value) && !/-.*-/.test(value)) ? value : null;
}

/** Text in which each word is judged alone. */
export const redactSentences = (text: string, redaction: Redaction): string =>
  redactProse(text, redaction).split('\n').flatMap(linesFor).join('\n');

function ifAllNames(value: string, redaction: Redaction): string | null {
  const words = value.split(/[ ,;:=+/]+|x-amz-|-(?=\d)/).filter(Boolean);
  return words.length <= 8 &&
    !words.some(isWeakPassword) &&
    words.every((word) => /^[\d.]{1,4}$/.test(word) || redaction.isName(word))
    ? value
    : null;
}

/** The values that may stay, in whole or in shape. The first rule to answer wins, and any other value is hidden. */
const VALUE_RULES: readonly ValueRule[] = [
  // These describe a person, however short they are.
  { key: /birth|^dob$|salary|phone|(?:^zip|postal|postcode)(?:code)?$|latitude|longitude/, rewrite: hideValue },
  // Small numbers, except under a key that says nothing of what it holds.
  { key: /^(?!(?:value|data|string|plain)$)/, value: /^-?(?:\d{1,3}|\d{1,2}\.\d{1,2})$/ },
  // Four digits may be a PIN, unless a key says what they count.
  { key: /^(?!(?:data|string|plain|.*key|.*value|)$)/, value: /^-?\d{4}$/ },
  {
    key: /(?:length|size|duration|durationms|elapsed|seconds|(?<!ac)count|(?<!pass)port|pid|line|offset|byte)$/,
    value: /^\d{1,9}(?:\.\d{1,9})?$/,
  },
  { value: whole(TIME, DURATION, REGION, POINTER) },
  // Seconds or milliseconds since 1970.
  { key: /(?:time|date|timestamp|(?:ed|es)(?:at|on))$/, value: /^1[4-9]\d{8}(?:\.?\d{3})?$/ },
  { key: /(?:version|sv|flavor)$/, value: whole(VERSION, String.raw`\d{4}-\d\d-\d\d(?:-preview)?|HTTP/\d(?:\.\d)?`) },
  { key: /(?:request|req|correlation|invocation|trans)id$/, value: whole(UUID, '[\\dA-F]{16}') },
  {
    key: /(?:status|state|type|code|kind|phase|mode|severity|action|operation|method|error|^alt)$/,
    rewrite: ifStateWord,
  },
  { key: /(?:class|tier|protocol|algorithm|effect|format|level|strategy|direction)$/, rewrite: ifStateWord },
  // As in an IAM policy.
  {
    key: /action$/,
    value: /^[a-z\d-]+:(?:[A-Z][A-Za-z]+\*?|\*)$/,
    rewrite: (value, redaction) => ifAllNames(value.replace(/\*$/, ''), redaction) && value,
  },
  {
    key: /(?:contenttype|accept|encoding|connection|keepalive|cachecontrol|amzsdkrequest|amztarget|errortype|reason)$/,
    rewrite: (value, redaction) => ifAllNames(value.replace(/_V?20\d{6}\./, '.'), redaction) && value,
  },
  { key: /(?:^|header|peer)(?:host|name)$(?<!^name)/, value: /^[\w.:[\]-]+$/, rewrite: redactHost },
  { key: /useragent$/, rewrite: redactSentences },
  {
    key: /(?:message|msg|error|err|errordescription|^desc|detail|reason|^panic)$/,
    value: /\S \S/,
    rewrite: redactSentences,
  },
  { value: new RegExp(String.raw`^\S{0,500}[\\/]${BINARY}$`), rewrite: redactFilePath },
  { value: /^(?:\/subscriptions|projects)\/\S+$/, rewrite: redactUrl },
  { value: /^arn:\S+$/, rewrite: redactArn },
  { value: new RegExp(String.raw`^${URL}\S+$`), rewrite: redactUrl },
  { value: /^\s*[[{<]/, rewrite: redactEmbeddedBody },
  // As IAM returns its policies.
  {
    value: /^%7B\S+$/,
    rewrite: (value, redaction) =>
      redactEmbeddedBody(urlDecoded(value), redaction)?.replace(/[^\w.-]/gu, encodeURIComponent) ?? null,
  },
  { value: /^(?:map\[|&\{).*[\]}]$/, rewrite: (value, redaction) => redactPrint(value, 0, redaction, {}, true).text },
];

const KINDS: readonly { kind: AliasKind; key?: RegExp; value?: RegExp }[] = [
  { kind: 'email', value: whole(EMAIL) },
  { kind: 'ip', value: whole(`(?:${IP})(?:/\\d{1,3})?`) },
  { kind: 'account', value: /^\d{12}$/ },
  { kind: 'account', key: /(?:account|subscription|project|tenant|owner|org)(?:id|number)?$/ },
  { kind: 'user', key: /user(?:name)?$/ },
  { kind: 'number', value: /^-?\d+(?:\.\d+)?$/ },
];

const fits = (rule: { key?: RegExp; value?: RegExp }, key: string, value: string) =>
  (rule.key?.test(key) ?? true) && (rule.value?.test(value) ?? true);

/** An alias that says what kind of value it stands for. */
export function hideValue(value: string, redaction: Redaction, { key = '', isSecret }: Place = {}): string {
  const plain = plainKey(key);
  return redaction.hide(value, isSecret ? 'secret' : KINDS.find((row) => fits(row, plain, value))?.kind);
}

/** A decoded value from a body, header, URL, field or quotation. */
export function redactValue(value: string, redaction: Redaction, { key = '', isSecret }: Place = {}): string {
  if (EMPTY.test(value)) return value;
  if (isSecret || soundsSecret(key) || redaction.aliases.isSecret(value)) {
    const scheme = AUTH_SCHEME.exec(value)?.[0] ?? '';
    return scheme + redaction.hide(value.slice(scheme.length), 'secret');
  }
  const plain = plainKey(key);
  for (const rule of VALUE_RULES) {
    if (!fits(rule, plain, value)) continue;
    const result = rule.rewrite ? rule.rewrite(value, redaction) : value;
    if (result !== null) return result;
  }
  return hideValue(value, redaction, { key });
}
