import type { Entry, EntryIndex } from '../log/entry';
import type { Log } from '../log/log';
import { CLOSING_RULE, type DumpText, INNER_HEADER, LINE_REACH, readDumpText } from './dump-text';
import { WIRE_FORMS } from './forms';
import {
  completeHead,
  countOf,
  type HttpHeader,
  type HttpMessage,
  headerValue,
  utf8Length,
  withoutChunkSizes,
} from './message';

const REQUEST_LINE = /^([A-Z]+) (\S+) HTTP\/[\d.]+$/;
const STATUS_LINE = /^HTTP\/[\d.]+ (\d{3})/;
/** How many other dumps may come between an old AWS response and its body. */
const BODY_REACH = 20;

function splitDump(dump: string): { startLine: string; headers: HttpHeader[]; body: string } {
  const opened = dump.replace(/^\s*(?:-+\[ RE.*\n)?/, '');
  const closing = opened.search(CLOSING_RULE);
  const wire = closing < 0 ? opened : opened.slice(0, closing);
  const headEnd = wire.includes('\n\n') ? wire.indexOf('\n\n') : wire.length;
  const [startLine = '', ...lines] = wire.slice(0, headEnd).split('\n');
  if (!REQUEST_LINE.test(startLine) && !STATUS_LINE.test(startLine)) return { startLine: '', headers: [], body: '' };
  const headers = lines.flatMap((line): HttpHeader[] => {
    const colon = line.indexOf(':');
    return colon > 0 ? [[line.slice(0, colon), line.slice(colon + 1).trim()]] : [];
  });
  const body = wire.slice(headEnd).trim();
  const isChunked = headerValue(headers, 'transfer-encoding') === 'chunked' && /^[\da-f]{1,8}(?:\n|$)/.test(body);
  return { startLine, headers, body: isChunked ? withoutChunkSizes(body).trim() : body };
}

/** Concurrent replies interleave, so a body that does not come next is taken only where its length proves it. */
function laterBody(log: Log, response: Entry, after: EntryIndex, title: RegExp, length: number | null) {
  const range = { from: after + 1, to: Math.min(log.entryCount, after + LINE_REACH) };
  const markers = log.markers(['http'], range).filter(({ entry }) => log.logger(entry) === response.logger);
  let adjacent: Omit<DumpText, 'isSkimmed'> | undefined;
  for (const [position, marker] of markers.slice(0, BODY_REACH).entries()) {
    const { text, entries } = readDumpText(log.entry(marker.entry), log);
    if (!title.test(text)) continue;
    const found = { text: text.replace(title, '').trimEnd(), entries };
    if (position === 0) adjacent = found;
    if (length === null) break;
    // A final line break is not relayed.
    if ([0, 1].includes(length - utf8Length(found.text))) return found;
  }
  return adjacent;
}

/** Without `log`, reads only as much as the one entry holds. With `nextDump`, only the start of a long body. */
export function readWireDump(entry: Entry, log?: Log, nextDump?: EntryIndex): HttpMessage | null {
  const opening = entry.message.slice(0, 4096).replace(INNER_HEADER, '');
  const row = WIRE_FORMS.find(({ title }) => title.test(opening));
  if (!row) return null;
  const { text, entries, isSkimmed } = readDumpText(entry, log, nextDump);
  const title = row.title.exec(text);
  if (!title) return null;
  const direction = title.groups!.direction === 'Request' ? 'request' : 'response';
  const { startLine, headers, body } = splitDump(text.slice(title[0].length));
  const [, method = null, target = null] = REQUEST_LINE.exec(startLine) ?? [];
  const length = countOf(headerValue(headers, 'content-length'));
  const bodyTitle = direction === 'response' && body === '' && length !== 0 && row.bodyTitle;
  const later = log && bodyTitle ? laterBody(log, entry, entries.at(-1)!, bodyTitle, length) : undefined;
  const host = target?.startsWith('/') ? (headerValue(headers, 'host') ?? '') : '';
  const head = completeHead(row.form, direction, {
    method,
    url: target && host + target,
    operation: headerValue(headers, 'x-amz-target')?.split('.').at(-1) ?? /^Action=(\w+)&/.exec(body)?.[1] ?? null,
    status: countOf(STATUS_LINE.exec(startLine)?.[1]),
    size: length ?? (startLine && !isSkimmed ? utf8Length(later?.text ?? body) : null),
    attempt: countOf(/attempt=(\d+)/.exec(headerValue(headers, 'amz-sdk-request') ?? '')?.[1]),
    ...row.head(title.groups!, target),
  });
  return {
    ...head,
    headers,
    body: later?.text ?? body,
    entries: later ? [...entries, ...later.entries] : entries,
  };
}
