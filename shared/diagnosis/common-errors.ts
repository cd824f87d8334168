const wordsOrStatus = (words: RegExp, status: number) =>
  new RegExp(String.raw`${words.source}|(?:StatusCode[:=]|[Ss]tatus(?: code)?:?|Error) ?${status}\b`);

/** Errors that come from the user's account or network, which a provider only passes on. The first that fits holds. */
const COMMON_ERRORS: [pattern: RegExp, explanation: string][] = [
  // Some APIs answer these with 403 as well.
  [
    wordsOrStatus(/Throttl|TooManyRequests|RequestLimitExceeded|[Rr]ate ?(?:[Ll]imit ?)?[Ee]xceeded/, 429),
    'The API turned the request down because too many were sent. Try again later, or with a lower -parallelism.',
  ],
  [
    /LimitExceeded|[Qq]uota ?[Ee]xceeded/,
    'The request would pass a quota of the account. That is rarely a bug in the provider: free some of it, or ask for more.',
  ],
  [
    wordsOrStatus(/ExpiredToken|InvalidClientTokenId|SignatureDoesNotMatch|[Nn]o valid credential sources/, 401),
    'The credentials are missing, wrong or expired. That is rarely a bug in the provider: sign in again.',
  ],
  [
    wordsOrStatus(/AccessDenied|UnauthorizedOperation|AuthorizationFailed|PERMISSION_DENIED/, 403),
    'The API refused the request. That is rarely a bug in the provider: check what the credentials are allowed to do.',
  ],
  [
    /AlreadyExists|already exists/,
    'The API says that this exists already, perhaps from an apply that was cut off. Check whether it belongs in the state.',
  ],
  [
    /dial tcp|no such host|TLS handshake timeout|x509: /,
    "The provider could not connect to its API. Check the network, any proxy and the API's endpoint.",
  ],
];

const REACH = 2000;

/** What an error that a provider returned means, in plain words. */
export function explainError(message: string): string | null {
  const start = message.slice(0, REACH);
  return COMMON_ERRORS.find(([pattern]) => pattern.test(start))?.[1] ?? null;
}
