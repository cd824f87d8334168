import type { Entry, EntryIndex } from '../log/entry';
import type { Log } from '../log/log';
import { FIELD_OPENINGS } from './forms';
import { type HttpHeader, type HttpMessage, withoutTruncationMark } from './message';
import { readWireDump } from './wire';

/** The request or response that an entry opens. With `log`, also the parts of it that are in later entries. */
export function httpMessageOf(entry: Entry, log?: Log): HttpMessage | null {
  const opening = FIELD_OPENINGS.find(({ message }) => entry.message.startsWith(message));
  if (!opening) return readWireDump(entry, log);
  const { fields } = entry;
  const headers = [...fields]
    .map(([key, value]) => opening.header(key, value))
    .filter((pair): pair is HttpHeader => pair !== null);
  return {
    ...opening.head((key) => fields.get(key)),
    // The relay shuffles fields, so the logged order means nothing.
    headers: headers.sort(([a], [b]) => a.localeCompare(b, 'en')),
    body: withoutTruncationMark(fields.get(opening.bodyKey) ?? ''),
    entries: [entry.index],
  };
}

export const readHttpMessage = (log: Log, index: EntryIndex) => httpMessageOf(log.entry(index), log);
