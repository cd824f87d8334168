import { execAt } from '../../text/match';
import { ADDRESS_RULES } from './address';
import { isWeakPassword, standsForCredential } from './credential-talk';
import { DATA_RULES } from './data-rules';
import { isConfigFile, redactFilePath } from './file-paths';
import { IDENTITY_RULES } from './identity-rules';
import { PHRASE_RULE } from './phrases';
import type { Redaction } from './redaction';
import { applyFirst, inPlaceOf, sticky, type TextRule } from './rule';
import { DURATION, HOST_LIKE, REGION, TIME, VERSION, whole } from './shapes';
import { TERRAFORM_RULES } from './terraform-rules';
import { TEXT_BLOCK_RULES } from './text-blocks';
import { TRACE_RULES } from './trace-rules';
import { redactHost } from './urls';
import { hideValue } from './value';
import { WIRE_RULES } from './wire-rules';

const NAME_AND_SUFFIX = new RegExp(`^(.+?)('s|[/#]${VERSION})?$`, 's');
const SPACE = /\s+/y;
const HARMLESS_TOKEN = whole(
  String.raw`[-+#]?\d{1,4}(?:\.\d{1,2})?(?:%|[kKMG]i?B|st|nd|rd|th)?`,
  String.raw`[!-/:-@[-\x60{-~]{1,3}|[-!*#~_.─-╿]+`,
  `(?:[Dd]o|[Dd]oes|[Dd]id|[Cc]a|[Ww]o|is|was|are|has|[cw]ould|should)n't|[Ww]e'(?:d|ll|re)|[Yy]ou'(?:d|ll|re|ve)`,
  String.raw`e\.g|i\.e`,
  DURATION,
  VERSION,
  REGION,
);

/** What no other rule knows stays only if it is made of known words. */
function redactToken(token: string, redaction: Redaction): string {
  if (redaction.aliases.isSecret(token)) return redaction.hide(token);
  if (HARMLESS_TOKEN.test(token) || redaction.isResourceType(token) || redaction.isPartOfFrame(token)) return token;
  if (/^(?:[/\\~]|\.{1,2}[/\\]|\.terraform|[A-Za-z]:[/\\])/.test(token)) return redactFilePath(token, redaction);
  if (redaction.aliasNames && isConfigFile(token)) return redactFilePath(token, redaction);
  if (HOST_LIKE.test(token) || /^[a-z][a-z\d-]*(?:\.[a-z][a-z\d-]*){3,}$/.test(token))
    return redactHost(token, redaction);
  const [, name = '', suffix = ''] = NAME_AND_SUFFIX.exec(token)!;
  // Longer chains of words are more often a name that the user chose, or a passphrase.
  const isChain = /^(?!x-|aws-|go-|google-|terraform-|-)(?:[^-]+-){2}/i.test(name);
  return !isChain && !isWeakPassword(name) && redaction.isName(name) ? name + suffix : hideValue(token, redaction);
}

const HIDDEN_ELSEWHERE: TextRule = {
  pattern: /(?=\S)/y,
  rewrite: ({ input, index }, redaction) => {
    const value = redaction.aliases.hiddenAt(input, index);
    if (!value || /^[\w@/+-]|^\.\w/.test(input.slice(index + value.length, index + value.length + 2))) return null;
    // A hidden key is left to the rule that also hides its value.
    if (/^[\w.-]+$/.test(value) && execAt(/ {0,60}[=:]/y, input, index + value.length)) return null;
    return { text: inPlaceOf(value, redaction.hide(value)), end: index + value.length };
  },
};

const TOKEN_RULES: readonly TextRule[] = [
  // As a user agent writes its home page.
  { pattern: /\+(?=https?:)/y },
  // It parts a form's members, so the next key has to begin a token.
  { pattern: /&/y },
  { pattern: sticky(String.raw`(?:${TIME})(?!\w)`, '[.!?]{3,}') },
  {
    pattern: /(?:[A-Za-z]:(?=[/\\]))?(?:[^\s"'`()[\]{}<>,;:=|&]|&(?![\w.%-]{1,60}=)|'(?=\w)(?<=\w'))+(?<![.!?])/y,
    rewrite: ({ 0: token, input, index }, redaction) => {
      const redacted = redactToken(token, redaction);
      const isSuspect = redacted === token && !redaction.inTrace && standsForCredential(input, index, token);
      return isSuspect ? redaction.hide(token) : redacted;
    },
  },
  { pattern: /[!-/:-@[-`{-~]/y },
];

let rules: readonly TextRule[] | undefined;

/** Free text. The result has as many lines as the text: see `inPlaceOf`. */
export function redactProse(text: string, redaction: Redaction): string {
  // The tables call back into this module, so they may not have loaded before it.
  rules ??= [
    ...TRACE_RULES,
    PHRASE_RULE,
    ...TERRAFORM_RULES,
    ...TEXT_BLOCK_RULES,
    ...ADDRESS_RULES,
    ...WIRE_RULES,
    HIDDEN_ELSEWHERE,
    ...IDENTITY_RULES,
    ...DATA_RULES,
    ...TOKEN_RULES,
  ];
  let written = '';
  for (let at = 0; at < text.length; ) {
    const space = execAt(SPACE, text, at)?.[0];
    const next = space ? { text: space, end: at + space.length } : applyFirst(rules, text, at, redaction)!;
    written += next.text;
    at = next.end;
  }
  return written;
}
