import type { Place } from './value';

const SECRET_WORD = [
  'pass(?:word|wd|phrase|code)?s?|pwd?|secrets?|tokens?|cred(?:ential)?s?|auth(?:orization|entication)?|cookies?',
  'session|signature|sig|sas|psk|pin|t?otp|cv[cv]|ssn|salt|seed|mnemonic|bearer|jwt|dsn|login|(?:user|custom)data',
  '(?:api|access|secret|private|master|primary|secondary|shared|account|license|signing|encryption|auth|ssh|app|subscription|client|admin|host|routing|integration|application)keys?',
  'connectionstrings?|(?:auth|access|recovery|security|verification|unlock|pin|t?otp|mfa)codes?|kubeconfig|plaintext',
  '(?:secret|session)id|stringdata|community',
].join('|');
/** Keys are tested without their digits, so `b` and `base` are `b64` and `base64`. `wo` marks a write-only argument. */
const SECRET_KEY = new RegExp(
  `passw(?:or)?d|(?:${SECRET_WORD})(?:string|value|data|text|binary|hash|hint|wo|b|base)?$`,
);

/** `X-Api-Key`, `apiKey` and `api_key` all become `xapikey` or `apikey`. */
export const plainKey = (key: string): string =>
  key
    .slice(-100)
    .toLowerCase()
    .replace(/[^a-z]/g, '');

const USER_MAP = /(?:tags|labels|annotations|data|env|environment|variables|users|keys|map|values|settings)$/i;

/** The keys in such a place are the user's words, not the API's. */
export const holdsUserKeys = ({ key = '', isSecret = false }: Place): boolean => isSecret || USER_MAP.test(key);

const FREE_MAP = /(?:tags|labels|annotations|env|variables|app_?settings)$/i;

/** Where the value of a key stands. In a map such as `tags`, a key such as `type` does not make its value a harmless one. */
export function placeUnder(outer: Place, key: string): Place {
  // Vault keeps a secret's own keys in `data.data`.
  const isSecret = outer.isSecret || soundsSecret(key) || (key === 'data' && outer.key === 'data');
  return { key: FREE_MAP.test(outer.key ?? '') ? 'value' : key, isSecret };
}

/** In a query or a form, this is OAuth's grant or a function's key. */
export const isGrant = (key: string): boolean => key === 'code';

export const soundsSecret = (key: string): boolean => SECRET_KEY.test(plainKey(key));
