import { execAt } from '../../text/match';
import { whole } from './shapes';

/** Technical words that are also common passwords or first names. They stay in `MasterUsername`, but not alone. */
const WEAK_PASSWORDS = new Set(
  `admin administrator anonymous apple baseball bill black blue coffee computer demo diamond dragon football
  freedom golden green guest hello hunter magic mark master matrix monkey orange
  purple red shadow silver snowball spring summer super superuser welcome winter yellow`.split(/\s+/),
);

/** As default passwords these are in lower case, and as the names of products they are not. */
const PRODUCTS = /^(?:cisco|mongo|mysql|oracle|postgres|redis)$/;
const ATTRIBUTE_NAME = /^\.?[a-z]+(?:[_.][a-z\d]+)*_[a-z]+$/;

/** Such as `admin`, `shadow-master` or `ADMIN_12`, but not `admin_username`. */
export function isWeakPassword(token: string): boolean {
  const parts = token.toLowerCase().split(/[^a-z]+/);
  const weak = parts.filter((part) => WEAK_PASSWORDS.has(part)).length;
  return PRODUCTS.test(token) || (parts.length <= 3 && weak > (ATTRIBUTE_NAME.test(token) ? 1 : 0));
}

/** All that a sentence needs to say about a password, short of the password. */
const ABOUT_CREDENTIALS = whole(
  ...`a an the this that these it its your you we no not and or but if so as at by for from in into of on to with without
  is was are were be been has have had do does did can cannot could must may might should will would need needs when while
  after before again now yet already only too either both any all each more less least most than one new old same other
  please set get got use read update create delete change reset check match matches meet meets contain contains exist exists
  found given sent make try retry valid invalid incorrect wrong bad weak strong short(?:er)? long(?:er)? empty blank null nil true false
  error errors failure request response user username account name id type value field attribute argument parameter
  policy length character characters letter number digit uppercase lowercase special requirement requirements format
  pass(?:word|phrase|code)s? secrets? tokens? keys? credentials? login auth api source sources provider resource profile
  version role file header endpoint cache chain manager client server database access refresh session state status because
  [a-z]{2,}(?:ed|ing|ly|tions?|able) \\d{1,3} [^a-z\\d]+ .`.split(/\s+/),
);

const GAP = String.raw`(?:[^\n.;]|\.(?=\S)){0,60}`;
/** The clause after a password's mention, or the two words after a word that less often introduces a secret. */
const AFTER_MENTION = new RegExp(
  `(?<=${[
    String.raw`\b(?:pass(?:word|wd|phrase|code)s?|(?:recovery|seed) phrase|pin|otp|psk|identified by|logg(?:ing|ed) in)(?![\w-])(?:(?!: \S+ \S)${GAP}|[:=]\n[ \t-]{0,20})`,
    String.raw`(?:\b|_)(?:secret|token|key|credentials?|pass|login|auth|community)(?:[ \t]\w{1,20})?[ \t]\(?`,
  ].join('|')})`,
  'iy',
);
const BEFORE_MENTION = / (?:is|was|as) (?:\w{1,10} ){0,3}(?:pass(?:word|phrase|code)|pin|token|secret)\b/iy;
/** `Secret Version`, `InvalidToken` and `key_id` are an API's own terms. */
const API_TERM = /^(?:(?:[A-Z][a-z]+)+|[A-Z]{2,4}|[a-z]+(?:[_.][a-z]+)+)$/;

/** Whether a known word or small number stands where a sentence would give a credential. */
export function standsForCredential(text: string, at: number, token: string): boolean {
  const isNear = execAt(AFTER_MENTION, text, at) ?? execAt(BEFORE_MENTION, text, at + token.length);
  return isNear !== null && !ABOUT_CREDENTIALS.test(token.toLowerCase()) && !API_TERM.test(token);
}
