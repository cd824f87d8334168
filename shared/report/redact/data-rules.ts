import { execAt } from '../../text/match';
import { escaped, unescaped } from './encodings';
import { redactPrint } from './prints';
import { redactProse } from './prose';
import type { Redaction } from './redaction';
import { endOf, inPlaceOf, type Rewrite, sticky, type TextRule } from './rule';
import { soundsSecret } from './secret-keys';
import { QUOTED } from './shapes';
import { type Place, redactValue } from './value';
import { redactYaml } from './yaml';

const KEY = String.raw`-{0,2}[A-Za-z_@][\w.-]{0,100}`;
/** Details are wrapped, so a quotation may run on, though not into another message. */
const QUOTATION = sticky(
  String.raw`"(provider\["[^"\n]*"\][\w.]*|(?:[^"\\\n]|\\.|\n(?![ \t]*(?:\n|Error: |panic: |with |on ))){0,100000})"`,
  String.raw`\\"(.{0,4000}?)\\"`,
  String.raw`(?<!\w)'([^'\n]{0,4000})'(?!\w)`,
  '`([^`\\n]{0,4000})`',
  String.raw`[“‘«]([^”’»\n]{0,4000})[”’»]`,
);
const PRINT_START = /&?(?:\*|\[\]|map\[\w+\]){0,5}(?:[A-Za-z]\w*\.[A-Z]\w*[{(]|(?:\w*|interface \{\})\{)|map\[|\[/y;
/** Up to a space or a form's next member, less the punctuation of the sentence round it. */
const BARE_VALUE = /(?:(?![&;,][\w.%-]{1,60}=)\S)*(?<![,;)\]}"'])|\S*/y;
const REST_OF_LINE = /.*/y;
const UP_TO_SEMICOLON = /[^;\n]*/y;
/** Other rules read these. */
const NO_PLAIN_VALUE = /<<-?[\w-]+\n|\((?:known after|sensitive)|-----BEGIN|jsonencode\(/y;
const CHANGE_ARROW = / [-=]> /y;
/** As in `.password: was cty.StringVal(…)`. */
const ATTRIBUTE_BEFORE = /(?<=\.([\w-]{1,100}): (?:was|planned)\s[^:]{0,300})/y;
const VERTEX = /^(?:(?:module|var|local|output|data|ephemeral|meta|root)\.|provider[[.]|root$)/;
/** After `token:` these begin an explanation, not the token. */
const EXPLANATION =
  /(?:error|failed|unable|cannot|could|invalid|missing|not?|operation|rpc|context|unexpected|was|planned|inconsistent|Get|Post|\d{3}) /iy;

function redactQuotation(match: RegExpExecArray, redaction: Redaction, place: Place = {}): string {
  const raw = match.slice(1).find((group) => group !== undefined)!;
  const quoteLength = (match[0].length - raw.length) / 2;
  const inQuotes = (text: string) => match[0].slice(0, quoteLength) + text + match[0].slice(-quoteLength);
  const content = unescaped(raw);
  const encode = content === raw ? (text: string) => text : escaped;
  const [first = ''] = content.split('.', 1);
  const isNamed = /(?:(?:attribute|argument|block|field|named|type) |AttributeName\()$/.test(
    match.input.slice(Math.max(0, match.index - 14), match.index),
  );
  const isIdentifier = (isNamed || /^[a-z\d.]+(?:_[a-z\d.]+)+$/.test(content)) && redaction.isName(content);
  const isCode = !place.key && (VERTEX.test(content) || redaction.isResourceType(first) || isIdentifier);
  if (isCode) return inQuotes(encode(redactProse(content, redaction)));
  return inQuotes(inPlaceOf(raw, encode(redactValue(content, redaction, place))));
}

/** The key and what follows it, which `bare` matches if it is neither quoted nor in brackets. */
function redactAssignment(match: RegExpExecArray, redaction: Redaction, bare: RegExp): Rewrite {
  const { input, 1: key = '', 2: separator = '' } = match;
  const at = endOf(match);
  const isVariable =
    key.startsWith('TF_VAR_') || /-var[ =]['"]?$/.test(input.slice(Math.max(0, match.index - 6), match.index));
  // An environment variable's name is no evidence that its value is harmless.
  const place = {
    key: /^[A-Z_]{2,}=$/.test(key + separator) ? 'value' : key,
    isSecret: key === '-p' || isVariable || soundsSecret(key),
  };
  const lead = redaction.key(key) + separator;
  const quotation = execAt(QUOTATION, input, at);
  if (quotation) {
    // A plan shows a change as `"old" -> "new"`, or up to Terraform 0.11 with `=>`.
    const arrow = execAt(CHANGE_ARROW, input, endOf(quotation));
    const changed = arrow && execAt(QUOTATION, input, endOf(arrow));
    const values = changed ? [quotation, changed] : [quotation];
    const texts = values.map((value) => redactQuotation(value, redaction, place));
    return { text: lead + texts.join(arrow?.[0]), end: endOf(values.at(-1)!) };
  }
  if (execAt(NO_PLAIN_VALUE, input, at)) return { text: lead, end: at };
  if (execAt(PRINT_START, input, at)) {
    const print = redactPrint(input, at, redaction, place);
    return { text: lead + print.text, end: print.end };
  }
  const [value] = execAt(bare, input, at)!;
  return { text: lead + inPlaceOf(value, redactValue(value, redaction, place)), end: at + value.length };
}

/** Where a secret that has no quotes ends. It may hold spaces, except amid other `key=value` pairs. */
function secretExtent(separator: string, before: string): RegExp {
  if (separator !== '=' || /(?:\n[ \t+~-]*|\bset )$/.test(before)) return REST_OF_LINE;
  return before.endsWith(';') ? UP_TO_SEMICOLON : BARE_VALUE;
}

/** Values amid text: after a key, in quotes or in brackets. */
export const DATA_RULES: readonly TextRule[] = [
  {
    // The lines below `password: |`.
    pattern: sticky(String.raw`(?<=^([ \t]{0,40}))(${KEY})(: [|>][+-]?\n)((?:\1[ \t].*(?:\n(?=\1[ \t]))?){1,5000})`),
    rewrite: ([, indent, key = '', opener, text = ''], redaction) =>
      `${redaction.key(key)}${opener}${indent}  ${inPlaceOf(text, redaction.hide(text.trim(), 'secret'))}`,
  },
  {
    // A YAML key and what is nested below it.
    pattern: sticky(
      String.raw`(?<=^([ \t]{0,40}))[a-z][\w-]{0,100}:(?=\n[ \t]*(?:- |[\w./-]{1,100}:\s))(?:\n\1(?:[ \t]|- ).*){1,5000}`,
    ),
    rewrite: ([nested, indent = ''], redaction) =>
      inPlaceOf(nested, redactYaml(indent + nested, redaction).slice(indent.length)),
  },
  {
    // `key = value`, `key=value` or `key: value`.
    pattern: sticky(String.raw`(${KEY})( {0,60}(?:=>|:=|=) ?|:(?=[^\s:/])|: +)`),
    rewrite: (match, redaction) => {
      const { input, index, 1: key = '', 2: separator = '' } = match;
      const isColon = /^: *$/.test(separator);
      const isSecret = soundsSecret(key) && !(isColon && execAt(EXPLANATION, input, endOf(match)));
      const before = input.slice(Math.max(0, index - 40), index);
      if (isSecret) return redactAssignment(match, redaction, secretExtent(separator, before));
      if (!isColon) return redactAssignment(match, redaction, BARE_VALUE);
      // YAML, or a header.
      const startsLine = /\n[ \t+~-]*$/.test(before);
      const isSetting =
        startsLine && !/\.|^(?:error|warning)$/i.test(key) && execAt(/\S+(?: \S+)?$/my, input, endOf(match));
      return isSetting ? redactAssignment(match, redaction, REST_OF_LINE) : null;
    },
  },
  {
    // A command's option.
    pattern: /(--?[a-z][\w-]{0,60})( +)(?=[^\s-])/y,
    rewrite: (match, redaction) =>
      soundsSecret(match[1]!) || /^-[pu]$/.test(match[1]!) ? redactAssignment(match, redaction, BARE_VALUE) : null,
  },
  {
    // `the password is …`, unless the next word goes on with the sentence.
    pattern:
      /(\w{0,40}pass(?:word|phrase|code)|pin|bearer|\w{1,40}_(?:secret|token|key)(?= [^\s"])|api key|(?:secret|token|key)(?= is | was ))((?: (?:is|was|set to|to|of))? )(?!(?:is|was|for|of|to|in|on|and|or|must|has|can|cannot|does|not|policy|length|with|from|invalid|incorrect|missing|empty|too|because|should|will|when|that|but|token|authentication|\w+ed)\b)(?=[^\s(=])/iy,
    rewrite: (match, redaction) => redactAssignment(match, redaction, BARE_VALUE),
  },
  {
    // A member of a JSON object whose beginning is in another entry.
    pattern: sticky(`"${QUOTED}": ?.*`),
    rewrite: (match, redaction) =>
      /(?:^|\n)[ \t]*$/.test(match.input.slice(Math.max(0, match.index - 60), match.index))
        ? redactPrint(match[0], 0, redaction, {}, true).text
        : null,
  },
  { pattern: QUOTATION, rewrite: (match, redaction) => redactQuotation(match, redaction) },
  {
    // A quotation that was cut off.
    pattern: /(?<=[ =:(])"([^\s"].*)/y,
    rewrite: ([, rest = ''], redaction) => `"${redaction.hide(rest)}`,
  },
  {
    // Printed data. A brace that ends its line, or what was a line before a paste joined them, opens a block of HCL.
    pattern: /&?(?:\[\]\*?)?[A-Za-z][\w.]{0,100}\{|cty\.\w{1,30}\(|map\[|\{(?!$| │)|\{(?=\n[ \t]+"?\w+"?:)/my,
    rewrite: ({ input, index }, redaction) => {
      const attribute = execAt(ATTRIBUTE_BEFORE, input, index)?.[1] ?? '';
      return redactPrint(input, index, redaction, { isSecret: soundsSecret(attribute) });
    },
  },
];
