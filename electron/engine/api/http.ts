import type { HttpApi, HttpColumn, HttpMessageView, HttpRow, HttpSort } from '#shared/api/http';
import { parseBody } from '#shared/http/body';
import { type Exchange, exchangeLabel } from '#shared/http/exchange';
import { runExchanges } from '#shared/http/exchanges';
import { lastReply } from '#shared/http/last-reply';
import { readHttpMessage } from '#shared/http/read';
import type { EntryIndex } from '#shared/log/entry';
import type { EngineContext, Filter } from '../context';

/** More than anyone reads, and little enough to send at each key press. */
const MAX_BODY_CHARACTERS = 1_000_000;

const SORT_KEYS: Record<HttpColumn, (row: HttpRow) => string | number> = {
  start: ({ entry }) => entry,
  name: exchangeLabel,
  status: ({ status }) => status ?? Infinity,
  duration: ({ duration }) => duration ?? -1,
  size: ({ size }) => size ?? -1,
  attempt: ({ attempt }) => attempt,
  call: ({ caller }) => caller?.address ?? caller?.resourceType ?? caller?.rpc ?? '',
};

function passes(filter: Filter, { entry, response, otherEntries }: Exchange): boolean {
  return (
    filter.hasEntry(entry) ||
    (response !== null && filter.hasEntry(response)) ||
    otherEntries.some((other) => filter.hasEntry(other))
  );
}

const opensAt = (entry: EntryIndex) => (exchange: Exchange) => exchange.entry === entry || exchange.response === entry;

export function httpApi(context: EngineContext): HttpApi {
  let filtered: { all: readonly Exchange[]; filter: Filter | null; shown: readonly Exchange[] } | undefined;
  let sorted: { shown: readonly Exchange[]; sort: HttpSort; rows: readonly Exchange[] } | undefined;

  function shownIn(run: number): readonly Exchange[] {
    const all = runExchanges(context, run);
    const { filter } = context;
    if (filtered?.all !== all || filtered.filter !== filter) {
      filtered = { all, filter, shown: filter ? all.filter((exchange) => passes(filter, exchange)) : all };
    }
    return filtered.shown;
  }

  function rowOf(run: number, exchange: Exchange): HttpRow {
    const call = exchange.call === null ? undefined : context.analysis.calls(run)[exchange.call];
    if (!call) return { ...exchange, caller: null };
    const { rpc, address, resourceType, status } = call;
    return { ...exchange, caller: { rpc, address, resourceType, status } };
  }

  function sortedIn(run: number, sort: HttpSort): readonly Exchange[] {
    const shown = shownIn(run);
    const { key: column, descending } = sort;
    if (column === 'start' && !descending) return shown;
    if (sorted?.shown !== shown || sorted.sort.key !== column || sorted.sort.descending !== descending) {
      const sign = descending ? -1 : 1;
      const keyed = shown.map((exchange) => ({ exchange, key: SORT_KEYS[column](rowOf(run, exchange)) }));
      keyed.sort((a, b) => (a.key === b.key ? 0 : a.key < b.key ? -sign : sign));
      sorted = { shown, sort, rows: keyed.map(({ exchange }) => exchange) };
    }
    return sorted.rows;
  }

  function viewOf(entry: EntryIndex | null): HttpMessageView | null {
    const message = entry === null ? null : readHttpMessage(context.log, entry);
    if (entry === null || !message) return null;
    const body = message.body.slice(0, MAX_BODY_CHARACTERS);
    const isBodyShortened = body.length < message.body.length;
    return {
      entry,
      size: message.size,
      line: context.log.line(entry),
      headers: message.headers,
      body,
      isBodyShortened,
      tree: parseBody(body),
    };
  }

  return {
    httpCounts(run) {
      const all = runExchanges(context, run);
      const withoutCall = all.reduce((count, { call }) => count + Number(call === null), 0);
      return { shown: shownIn(run).length, total: all.length, withoutCall };
    },
    httpRows: (run, sort, from, to) =>
      sortedIn(run, sort)
        .slice(from, to)
        .map((exchange) => rowOf(run, exchange)),
    httpPosition(run, sort, entry) {
      const position = sortedIn(run, sort).findIndex(opensAt(entry));
      return position < 0 ? null : position;
    },
    httpDetail(run, entry) {
      const exchange = runExchanges(context, run).find(opensAt(entry));
      return exchange
        ? { row: rowOf(run, exchange), request: viewOf(exchange.request), response: viewOf(exchange.response) }
        : null;
    },
    lastReply(index) {
      const failure = context.analysis.failures[index];
      return failure ? lastReply(context, failure) : null;
    },
  };
}
