import type { EntryIndex } from '../log/entry';
import type { Log } from '../log/log';
import { errorCodeOf, isThrottling } from './api-error';
import { type Exchange, exchangeName } from './exchange';
import { readHttpMessage } from './read';
import { readHttpHead, type TimedHead } from './read-head';

/** How many waiting requests a response is weighed against, which keeps pairing linear. */
const MAX_CANDIDATES = 64;
/** A logged duration picks out a request when no other began this close to it. */
const CLOCK_SLACK_MS = 20;
/** Reading this many one-line records takes about a second. Past them, a long body with no stated length gets no size. */
const FULLY_READ_ENTRIES = 300_000;

const NONE: readonly EntryIndex[] = [];

interface Queue {
  waiting: Exchange[];
  /** One guess leaves the rest in doubt, until nothing waits. */
  isInDoubt: boolean;
}

/** A string cut from a record keeps the whole record alive, and most repeat, so each is kept once, as a copy. */
function stringPool() {
  const pool = new Map<string, string>();
  return (text: string | null) => {
    if (text === null) return null;
    let kept = pool.get(text);
    if (kept === undefined) {
      kept = JSON.parse(JSON.stringify(text)) as string;
      pool.set(kept, kept);
    }
    return kept;
  };
}

function takeRequest(queue: Queue, { head, time, message }: TimedHead): Exchange {
  const { waiting } = queue;
  let position = 0;
  let isGuessed = queue.isInDoubt || waiting.length > 1;
  if (waiting.length > 1 && head.duration !== null) {
    const sent = time - head.duration;
    const misses = waiting.map(({ start }) => Math.abs(start - sent));
    const least = Math.min(...misses);
    position = Math.max(0, misses.indexOf(least));
    isGuessed = misses.filter((miss) => miss <= least + CLOCK_SLACK_MS).length !== 1;
  } else if (waiting.length > 1 && message) {
    // A REST reply tends to name the thing that was asked for.
    const names = waiting.map((request) => (request.operation ? '' : exchangeName(request).split('/').at(-1)!));
    const start = message.body.slice(0, 4096);
    position = Math.max(
      0,
      names.findIndex((name) => name !== '' && start.includes(`${name}"`)),
    );
  }
  const request = waiting.splice(position, 1)[0]!;
  request.isPairGuessed = isGuessed;
  queue.isInDoubt = isGuessed;
  return request;
}

const retryKey = ({ requestId, method, url, operation }: Exchange) => `${requestId} ${method} ${url} ${operation}`;

/** Turns dumps, given in file order, into exchanges, which have no call yet. */
export class Pairing {
  exchanges: Exchange[] = [];
  private readonly queues = new Map<string, Queue>();
  /** The attempts so far of requests that failed in a way that clients retry. */
  private failedAttempts = new Map<string, number>();

  constructor(
    private readonly log: Log,
    private readonly keep = stringPool(),
  ) {}

  /** A pairing that can go on without changing this one. The two share the exchanges that are finished. */
  fork(): Pairing {
    const fork = new Pairing(this.log, this.keep);
    const copies = new Map<Exchange, Exchange>();
    for (const [key, { waiting, isInDoubt }] of this.queues) {
      for (const request of waiting) copies.set(request, { ...request });
      fork.queues.set(key, { waiting: waiting.map((request) => copies.get(request)!), isInDoubt });
    }
    fork.exchanges = this.exchanges.map((exchange) => copies.get(exchange) ?? exchange);
    fork.failedAttempts = new Map(this.failedAttempts);
    return fork;
  }

  add(entries: readonly EntryIndex[]): this {
    for (const [position, entry] of entries.entries()) {
      const timed = readHttpHead(this.log, entry, entry < FULLY_READ_ENTRIES ? undefined : entries[position + 1]);
      if (timed) this.addDump(entry, timed);
    }
    return this;
  }

  private addDump(entry: EntryIndex, timed: TimedHead): void {
    const requestId = this.log.requestId(entry);
    const key = `${requestId ?? this.log.logger(entry)} ${timed.head.form} ${timed.head.pairKey}`;
    const queue = this.queues.get(key);
    if (timed.head.direction === 'response') {
      this.answer(queue ? takeRequest(queue, timed) : this.open(entry, timed, requestId), entry, timed);
      if (queue?.waiting.length === 0) this.queues.delete(key);
      return;
    }
    const exchange = this.open(entry, timed, requestId);
    const waiting = queue?.waiting ?? [];
    if (!queue) this.queues.set(key, { waiting, isInDoubt: false });
    // A connection that failed logs no response, and the call's next attempt takes its place.
    if (requestId !== null && waiting.at(-1)?.attempt === exchange.attempt - 1) waiting.pop();
    if (waiting.push(exchange) > MAX_CANDIDATES) waiting.shift();
  }

  private open(entry: EntryIndex, { head, time, message }: TimedHead, requestId: string | null): Exchange {
    const isRequest = head.direction === 'request';
    const exchange: Exchange = {
      entry,
      request: isRequest ? entry : null,
      response: null,
      otherEntries: isRequest && message ? message.entries.slice(1) : NONE,
      method: this.keep(head.method),
      url: this.keep(head.url),
      service: this.keep(head.service),
      operation: this.keep(head.operation),
      status: null,
      errorCode: null,
      isThrottled: false,
      attempt: head.attempt ?? 1,
      start: time - (head.duration ?? 0),
      end: time,
      duration: null,
      size: null,
      isPairGuessed: false,
      requestId,
      call: null,
      callBasis: null,
    };
    if (this.failedAttempts.size > 0) {
      const key = retryKey(exchange);
      exchange.attempt = head.attempt ?? (this.failedAttempts.get(key) ?? 0) + 1;
      this.failedAttempts.delete(key);
    }
    this.exchanges.push(exchange);
    return exchange;
  }

  private answer(exchange: Exchange, entry: EntryIndex, { head, time, message }: TimedHead): void {
    const { status } = head;
    const measured = exchange.request === null || Number.isNaN(time - exchange.start) ? null : time - exchange.start;
    exchange.response = entry;
    if (message) exchange.otherEntries = exchange.otherEntries.concat(message.entries.slice(1));
    exchange.status = status;
    exchange.size = head.size;
    exchange.end = time;
    exchange.duration = head.duration ?? measured;
    if (status !== null && status < 400) return;
    const failed = message ?? readHttpMessage(this.log, entry);
    exchange.errorCode = this.keep(failed && errorCodeOf(failed));
    exchange.isThrottled = isThrottling(status, exchange.errorCode);
    if (exchange.isThrottled || status === null || status >= 500)
      this.failedAttempts.set(retryKey(exchange), exchange.attempt);
  }
}

export const pairExchanges = (log: Log, entries: readonly EntryIndex[]) => new Pairing(log).add(entries).exchanges;
