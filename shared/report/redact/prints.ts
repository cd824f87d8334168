import { execAt } from '../../text/match';
import { ADDRESS_RULES } from './address';
import { escaped, unescaped } from './encodings';
import type { Redaction } from './redaction';
import { applyFirst, inPlaceOf, type Rewrite } from './rule';
import { holdsUserKeys, placeUnder } from './secret-keys';
import { QUOTED, TIME, URL } from './shapes';
import { TEXT_BLOCK_RULES } from './text-blocks';
import { type Place, redactValue } from './value';

const GO_TYPE = String.raw`(?:\*|\[\d{0,4}\]|map\[\w{1,20}\])`;
/** A string in a diagnostic's detail, which is wrapped at spaces. */
const WRAPPED = String.raw`(?:${QUOTED}\n(?=[^\s"])){1,50}${QUOTED}(?="(?![^\s,})\]]))`;
const TOKEN = new RegExp(
  [
    String.raw`(?<plain>[ \t]+|->|=>|\.\.\.|<nil>|\((?:known after apply|sensitive(?: value)?)\)|${GO_TYPE}{0,5}interface ?\{\}|cty\.(?:True|False|String|Number|Bool|NilVal|DynamicPseudoType)\b|[,:;=&])`,
    String.raw`(?<type>${GO_TYPE}{0,5}[A-Za-z][\w.]{0,100}(?=[{(])|${GO_TYPE}{1,5}[A-Za-z][\w.]{0,100}|map(?=\[)|(?<=\()[a-z]\w{0,40}\.[A-Z]\w{0,60}(?=\)\())`,
    String.raw`(?<open>[[{(])|(?<close>[\]})])|(?<newline>\n)`,
    String.raw`"(?<quotedKey>${QUOTED})"(?= *[:=])|"(?<quoted>${QUOTED}|${WRAPPED})"|\\"(?<inner>.{0,4000}?)\\"(?<innerKey>(?=:))?`,
    // Small numbers stay, but many in a row may be the bytes of a text.
    String.raw`(?<bare>(?:(?:0x[\da-f]{1,2}|\d{1,3})(?:, ?| )){5,100000}\w{1,4}|${TIME}|(?:${URL}|arn:)[^\s"}]+(?<![,)\]]))`,
    String.raw`(?<![:=])(?<key>[A-Za-z_][\w.-]{0,100})(?=:| *=)`,
    String.raw`(?<word>"[^\n]*|[^\s,{}[\]()"]+|[^])`,
  ].join('|'),
  'y',
);
/** A print goes on in a line that is indented, closes it or holds its next member. */
const GOES_ON = /\n(?:[ \t]+(?!panic: |goroutine |Error: )\S|[\]})"])/y;
const REFERENCE = /^(?:var|local|each|count|self|path)\.|^[+~?-]$/;

/**
 * Data that a program printed: JSON amid text, Go's `%v`, `%+v` and `%#v`, `cty` values and HCL. Keys and type names
 * are names; every other word is a value. It reads from a bracket to its partner, or with `toEnd` all of the text.
 */
export function redactPrint(
  text: string,
  from: number,
  redaction: Redaction,
  outer: Place = {},
  toEnd = false,
): Rewrite {
  const open: Place[] = [];
  let place = outer;
  let written = '';
  let at = from;
  const useKey = (key: string) => {
    const parent = open.at(-1) ?? outer;
    place = placeUnder(parent, key);
    return holdsUserKeys(parent) ? redaction.mapKey(key) : redaction.key(key);
  };
  const inQuotes = (content: string, isKey: boolean) =>
    escaped(isKey ? useKey(unescaped(content)) : redactValue(unescaped(content), redaction, place));

  while (at < text.length) {
    const known =
      applyFirst(TEXT_BLOCK_RULES, text, at, redaction) ??
      (toEnd ? applyFirst(ADDRESS_RULES, text, at, redaction) : null);
    if (known) {
      written += known.text;
      at = known.end;
      continue;
    }
    const match = execAt(TOKEN, text, at)!;
    const token = match.groups!;
    if (token.newline && !execAt(GOES_ON, text, at)) break;
    at += match[0].length;

    if (token.type) written += token.type.replace(/[A-Za-z][\w.]*/g, (name) => redaction.key(name));
    else if (token.key) written += useKey(token.key);
    else if (token.quotedKey !== undefined) written += `"${inQuotes(token.quotedKey, true)}"`;
    else if (token.quoted !== undefined)
      written += `"${inPlaceOf(token.quoted, inQuotes(token.quoted.replaceAll('\n', ' '), false))}"`;
    else if (token.inner !== undefined) written += `\\"${inQuotes(token.inner, token.innerKey !== undefined)}\\"`;
    else if (token.word && REFERENCE.test(token.word))
      written += token.word.replace(/\w.*/, (name) => redaction.key(name));
    else if (token.bare ?? token.word) written += redactValue(match[0], redaction, place).replaceAll('\n', ' ');
    else written += match[0];

    if (token.type?.startsWith('cty.Number')) place = { ...place, key: place.key ?? 'number' };
    if (token.open) open.push(place);
    if (token.close) place = open.pop() ?? outer;
    if (token.close && open.length === 0 && !toEnd) break;
  }
  return { text: written, end: at };
}
