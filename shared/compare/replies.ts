import type { Call } from '../calls/call';
import { type Exchange, exchangeLabel } from '../http/exchange';
import { type Analysed, callExchanges, runExchanges } from '../http/exchanges';
import { targetOf } from '../http/forms';
import { readHttpMessage } from '../http/read';
import type { Log } from '../log/log';

export interface Reply extends Pick<Exchange, 'entry' | 'call' | 'requestId' | 'status'> {
  rpc: string;
  label: string;
  /** What was asked, as text that is equal for equal requests. */
  request: string;
  /** With `unsure`, the log does not say which of several responses is this request's. */
  answer: 'logged' | 'none' | 'unsure';
  body: string;
  /** How often the same request had been answered with an error before this, as when it was throttled. */
  refusals: number;
}

/** What finds a resource again in another run. */
export interface ResourceIdentity extends Pick<Call, 'rpc' | 'resourceType' | 'address'> {
  /** Stands in for an address that one of the logs does not prove. */
  firstRequest: string | null;
}

export interface ResourceReplies {
  identity: ResourceIdentity;
  /** The last answer to each distinct request, so that retries and polling count once. */
  replies: Reply[];
}

/** These keep an answer small. A body cut here is compared as far as it goes. */
const MAX_EXCHANGES = 200;
const MAX_BODY_CHARACTERS = 200_000;
const MAX_REQUEST_CHARACTERS = 4000;

function requestText(log: Log, exchange: Exchange): string {
  const body = exchange.request === null ? '' : (readHttpMessage(log, exchange.request)?.body ?? '');
  return `${exchangeLabel(exchange)} ${targetOf(exchange.url ?? '')} ${body}`.slice(0, MAX_REQUEST_CHARACTERS);
}

/** The replies to a call, and to the run's other calls for the same address. */
export function resourceReplies(opened: Analysed, run: number, call: Call): ResourceReplies {
  const { log, analysis } = opened;
  const { rpc, resourceType, address } = call;
  const related = address === null ? [call] : analysis.calls(run).filter((other) => other.address === address);
  const sent = related.flatMap((each) =>
    callExchanges(opened, run, each).map((exchange) => ({ exchange, rpc: each.rpc })),
  );
  const replies = new Map<string, Reply>();
  for (const { exchange, rpc } of sent.slice(-MAX_EXCHANGES)) {
    const { entry, call, requestId, status, response } = exchange;
    const request = requestText(log, exchange);
    const key = `${rpc} ${request}`;
    const answer = response === null ? 'none' : exchange.isPairGuessed ? 'unsure' : 'logged';
    if (answer === 'unsure' && replies.has(key)) continue;
    const message = answer === 'logged' ? readHttpMessage(log, response!) : null;
    const earlier = replies.get(key);
    replies.set(key, {
      entry,
      call,
      requestId,
      rpc,
      label: exchangeLabel(exchange),
      request,
      answer,
      status: answer === 'logged' ? status : null,
      body: message?.body.slice(0, MAX_BODY_CHARACTERS) ?? '',
      refusals: earlier ? earlier.refusals + Number((earlier.status ?? 0) >= 400) : 0,
    });
  }
  const [first] = callExchanges(opened, run, call);
  const firstRequest = first ? requestText(log, first) : null;
  return { identity: { rpc, resourceType, address, firstRequest }, replies: [...replies.values()] };
}

/** The call for the same resource: by address, or else the only call of its type that began with the same request. */
export function findCounterpart(opened: Analysed, run: number, identity: ResourceIdentity): Call | null {
  const { rpc, resourceType, address, firstRequest } = identity;
  const calls = opened.analysis.calls(run);
  const atAddress = address === null ? [] : calls.filter((call) => call.address === address);
  const namesake = atAddress.findLast((call) => call.rpc === rpc);
  if (namesake) return namesake;
  const candidates = calls.filter(
    (call) => call.rpc === rpc && call.resourceType === resourceType && (address === null || call.address === null),
  );
  // Many calls are cheaper to read through the whole run's exchanges than one by one.
  if (candidates.length > MAX_EXCHANGES && firstRequest !== null) runExchanges(opened, run);
  const alike = candidates.filter((call) => {
    const [first] = firstRequest === null ? [] : callExchanges(opened, run, call);
    return first !== undefined && requestText(opened.log, first) === firstRequest;
  });
  return alike.length === 1 ? alike[0]! : (atAddress.at(-1) ?? null);
}
