import type { Call, CallIndex } from '../calls/call';
import { getOrInsert } from '../collections';
import { type Exchange, exchangeLabel } from '../http/exchange';
import type { Span } from '../timeline/span';
import { LISTED } from './call-timing';
import { elapsedIn } from './concurrency';
import { type Total, totalsBy } from './totals';

/** The attempts at one API operation that had to be made again. */
export interface Retried {
  operation: string;
  retries: number;
  throttled: number;
  /** Why the first attempt failed, in the API's words. */
  cause: string | null;
  /** On the clock, from each failed attempt to the next. */
  lost: number;
  /** Selects the first failed attempt. */
  entry: number;
}

/** Over all operations, listed or not. */
export interface RetryTotals {
  throttled: number;
  retries: number;
  /** On the clock. */
  lost: number;
}

/** Where a run's time went, as far as its HTTP exchanges show. */
export interface ApiTiming extends RetryTotals {
  exchangeCount: number;
  byOperation: Total<Exchange>[];
  /** The most time lost first. */
  retried: Retried[];
}

interface Attempts {
  first: Exchange;
  throttled: number;
  retries: number;
  waits: Span[];
}

const operationOf = (exchange: Exchange) =>
  exchange.service && exchange.operation ? `${exchange.service} ${exchange.operation}` : exchangeLabel(exchange);

function attemptsByOperation(exchanges: readonly Exchange[]): Map<string, Attempts> {
  const byOperation = new Map<string, Attempts>();
  const latest = new Map<string, Exchange>();
  for (const exchange of exchanges) {
    const operation = operationOf(exchange);
    const key = `${exchange.requestId ?? exchange.url} ${operation}`;
    const isRetry = exchange.attempt > 1;
    const previous = isRetry ? latest.get(key) : undefined;
    latest.set(key, exchange);
    if (!isRetry && !exchange.isThrottled) continue;

    const first = previous ?? exchange;
    const attempts = getOrInsert(byOperation, operation, () => ({ first, throttled: 0, retries: 0, waits: [] }));
    if (exchange.isThrottled) attempts.throttled++;
    if (isRetry) attempts.retries++;
    if (previous) attempts.waits.push({ start: previous.start, end: exchange.start });
  }
  return byOperation;
}

/** A request with no reply was waited for until its call sent another, or ended. */
function withWaits(exchanges: readonly Exchange[], calls: readonly Call[]): Exchange[] {
  const nextStarts = new Map<CallIndex, number>();
  return exchanges
    .toReversed()
    .map((exchange) => {
      const { call, start, response } = exchange;
      if (call === null) return exchange;
      const end = nextStarts.get(call) ?? calls[call]?.end ?? start;
      nextStarts.set(call, start);
      return response === null && end > start ? { ...exchange, end } : exchange;
    })
    .reverse();
}

export function timeExchanges(exchanges: readonly Exchange[], calls: readonly Call[]): ApiTiming {
  const timed = exchanges.filter((exchange) => exchange.end >= exchange.start);
  const attempts = [...attemptsByOperation(timed)];
  const retried = attempts.map(([operation, { first, throttled, retries, waits }]) => ({
    operation,
    retries,
    throttled,
    cause: first.errorCode ?? (first.status === null ? null : `HTTP ${first.status}`),
    lost: elapsedIn(waits),
    entry: first.entry,
  }));
  return {
    exchangeCount: timed.length,
    byOperation: totalsBy(withWaits(timed, calls), operationOf).slice(0, LISTED),
    retried: retried.sort((a, b) => b.lost - a.lost).slice(0, LISTED),
    throttled: retried.reduce((sum, each) => sum + each.throttled, 0),
    retries: retried.reduce((sum, each) => sum + each.retries, 0),
    lost: elapsedIn(attempts.flatMap(([, { waits }]) => waits)),
  };
}
