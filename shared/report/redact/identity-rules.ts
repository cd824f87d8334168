import { redactFilePath } from './file-paths';
import { sticky, type TextRule } from './rule';
import { soundsSecret } from './secret-keys';
import { EMAIL, IP, URL, UUID } from './shapes';
import { redactArn, redactHost, redactUrl } from './urls';

/** What points at a person, a machine or an account. */
export const IDENTITY_RULES: readonly TextRule[] = [
  {
    pattern: sticky(String.raw`${URL}[^\s"<>]*(?<![.,:;)\]'\\])`),
    rewrite: ([url], redaction) => redactUrl(url, redaction),
  },
  {
    // The login of a data source name, such as `root:password@tcp(host)` or `root:password@host:5432`.
    pattern: /([\w.-]{1,100}):(\S{1,200})@(?=(?:tcp|unix)\(|[\w.-]{1,200}:\d)/y,
    rewrite: ([, user = '', password = ''], redaction) =>
      `${redaction.hide(user, 'user')}:${redaction.hide(password, 'secret')}@`,
  },
  { pattern: /arn:aws[^\s"']*(?<![.,:;)\]\\])/y, rewrite: ([arn], redaction) => redactArn(arn, redaction) },
  { pattern: sticky(EMAIL), rewrite: ([email], redaction) => redaction.hide(email, 'email') },
  {
    pattern: sticky(String.raw`(?:${IP})(?::\d{1,5})?(?![\w])`),
    rewrite: ([ip], redaction) => redactHost(ip, redaction),
  },
  {
    // A hardware address or a key's fingerprint.
    pattern: /(?:[\da-f]{2}:){5,100}[\da-f]{2}\b/iy,
    rewrite: ([address], redaction) => redaction.hide(address),
  },
  {
    // A home folder with spaces in its name.
    pattern: /(?:[a-z]:)?[\\/]{1,2}(?:users|home)[\\/]{1,2}(?:[^\s\\/":]{1,40} ){1,3}[^\s\\/":]{1,40}(?=[\\/])/iy,
    rewrite: ([folder], redaction) => redactFilePath(folder, redaction),
  },
  {
    // A host that is known by its port, or by a network error's words.
    pattern: /(?:(?<=lookup |tcp )[\w.-]{1,200}|[a-z][\w.-]{0,200}(?=:\d{2,5}\b))(?::\d{1,5}\b)?/y,
    rewrite: ([host], redaction) => (soundsSecret(host) ? null : redactHost(host, redaction)),
  },
  {
    // A list of bytes, of which each alone is short enough to stay.
    pattern:
      /(?:[\da-f]{2} {1,2}){3,100000}[\da-f]{2}\b|(?:\\{1,2}x[\da-f]{2}){2,100000}|\d{1,3}(?:, ?\d{1,3}){5,100000}\b/iy,
    rewrite: ([bytes], redaction) => redaction.hide(bytes),
  },
  {
    // A card or telephone number, written in groups that are each short enough to stay.
    pattern: /\+?\(?\d{1,4}\)?(?:[ -]\d{2,4}){2,7}(?![\w:])/y,
    rewrite: ([digits], redaction) => (/^20\d\d-\d\d-\d\d$/.test(digits) ? digits : redaction.hide(digits, 'number')),
  },
  // A vendor's support asks for these.
  { pattern: new RegExp(String.raw`(?:request|correlation|trace)[ _-]?id:\s${UUID}`, 'iy') },
];
