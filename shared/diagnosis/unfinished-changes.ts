import { APPLY, type Attempt } from '../calls/attempt';
import type { ChangeAction } from '../calls/call';
import type { RunFacts } from '../calls/run-facts';
import { requestExchanges } from '../http/exchanges';
import { readHttpMessage } from '../http/read';
import type { EntryIndex } from '../log/entry';
import type { Log } from '../log/log';
import type { Request } from '../log/request';
import { memoize } from '../memoize';
import type { Failure, UnfinishedChange } from './failure';

/** `"key": "value"` or `<key>value<`. */
const PAIR = /"(\w+)": ?"?([^"\s,{}[\]]{1,300})|<(\w+)>([^<\s]{1,300})</g;
/** The names that an API gives to the id of what it made, the surest first. */
const ID_KEYS = [/^_?id$/i, /^arn$/i, /[a-z_]arn$/i, /(?:[a-z]I[dD]|_id)$/];
const OTHERS_ID =
  /^(?:request|registry|owner|account|client|trace|correlation|operation|kms_?(?:master)?key|tenant|org|subscription)/i;
const READING_OPERATION = /^(?:Get|Describe|List|Head|Search|Query)/;
/** Any other POST may be a query or a sign-in. */
const MAKING_OPERATION = /^(?:Create|Put|RunInstances|Register|Allocate|AuthorizeSecurityGroup)/;
const CREATED = 201;
const BODY_REACH = 20_000;

function idIn(body: string): string | null {
  const pairs = [...body.slice(0, BODY_REACH).matchAll(PAIR)]
    .map(([, jsonKey, jsonValue, key = jsonKey!, value = jsonValue!]) => ({ key, value }))
    .filter(({ key, value }) => !OTHERS_ID.test(key) && value !== 'null');
  for (const pattern of ID_KEYS) {
    const pair = pairs.find(({ key }) => pattern.test(key));
    if (pair) return pair.value;
  }
  return null;
}

type Answer = Pick<UnfinishedChange, 'id' | 'isAccepted'>;

/** What the API answered to the changes that a create asked for. The id is from the first. */
function answerTo(log: Log, request: Request): Answer {
  const changes = requestExchanges(log, request).filter(
    ({ method, operation, status }) =>
      method !== 'GET' && !READING_OPERATION.test(operation ?? '') && status !== null && status < 300,
  );
  const response = changes[0]?.response ?? null;
  return {
    id: response === null ? null : idIn(readHttpMessage(log, response)?.body ?? ''),
    isAccepted: changes.some(({ status, operation }) => status === CREATED || MAKING_OPERATION.test(operation ?? '')),
  };
}

/** Other resources' lines come between core's two lines about saving one, but not this many. */
const SAVE_REACH = 50;

/** Where core saves a resource whose create failed. It removes instead one for which the provider returned nothing. */
export function taintEntry(log: Log, { action, state, address, endEntry }: Attempt): EntryIndex | null {
  if (action !== 'create' || state !== 'error' || endEntry === null) return null;
  for (let entry = endEntry; entry < Math.min(endEntry + SAVE_REACH, log.entryCount); entry++) {
    const { message } = log.entry(entry);
    if (message.endsWith(` state object for ${address}`)) return message.includes(': writing ') ? entry : null;
  }
  return null;
}

/** What the cloud is known to hold and the state lacks comes first, and what the state holds last. */
const urgency = ({ id, isAccepted, isTainted }: UnfinishedChange) =>
  isTainted ? -1 : id !== null ? 2 : Number(isAccepted);

/** The changes among steps that were cut off. `culprit` is what the evidence rules and the stack say of one. */
export function unfinishedChanges(
  facts: RunFacts,
  attempts: readonly Attempt[],
  culprit?: { request: Request | null; attempt: Attempt | null; action: ChangeAction | null },
): Failure['unfinishedChanges'] {
  const answerOf = memoize((request: Request) => answerTo(facts.log, request));
  /** Creates that began together cannot be told apart, but what holds for all their requests holds for each. */
  function answerFor(attempt: Attempt): Answer {
    const requests =
      attempt === culprit?.attempt && culprit.request ? [culprit.request] : facts.join().certainRequestsOf(attempt);
    if (requests.length === 1) return answerOf(requests[0]!);
    return { id: null, isAccepted: requests.length > 0 && requests.every((each) => answerOf(each).isAccepted) };
  }
  const changes = attempts.flatMap((attempt) => {
    const { address } = attempt;
    const action = attempt.action ?? (attempt === culprit?.attempt ? culprit.action : null);
    if (action === null && !attempt.rpcs.includes(APPLY)) return [];
    return {
      address,
      action,
      ...(action === 'create' ? answerFor(attempt) : { id: attempt.id, isAccepted: false }),
      isTainted: taintEntry(facts.log, attempt) !== null,
    };
  });
  return changes.sort((a, b) => urgency(b) - urgency(a));
}
