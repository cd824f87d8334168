import type { Entry, EntryIndex } from '../log/entry';
import type { Log } from '../log/log';
import { execAt } from '../text/match';
import { FIELD_FORMS, type FieldForm, type FieldReader } from './forms';
import {
  completeHead,
  type Direction,
  type HttpHead,
  type HttpHeader,
  type HttpMessage,
  withoutTruncationMark,
} from './message';
import { readWireDump } from './wire';

const DIRECTIONS = ['request', 'response'] as const;
const OPENINGS = FIELD_FORMS.flatMap((row) =>
  DIRECTIONS.map((direction) => ({ row, direction, message: row.messages[direction] })),
);

function headOf(row: FieldForm, direction: Direction, field: FieldReader): HttpHead {
  return completeHead(row.form, direction, row.head(field, direction));
}

/** The request or response that an entry opens. With `log`, also the parts of it that are in later entries. */
export function httpMessageOf(entry: Entry, log?: Log): HttpMessage | null {
  const opening = OPENINGS.find(({ message }) => entry.message.startsWith(message));
  if (!opening) return readWireDump(entry, log);
  const { row, direction } = opening;
  const { fields } = entry;
  const headers = [...fields]
    .map(([key, value]) => row.header(key, value))
    .filter((pair): pair is HttpHeader => pair !== null);
  return {
    ...headOf(row, direction, (key) => fields.get(key)),
    // The relay shuffles fields, so the logged order means nothing.
    headers: headers.sort(([a], [b]) => a.localeCompare(b, 'en')),
    body: withoutTruncationMark(fields.get(row.bodyKeys[direction]) ?? ''),
    entries: [entry.index],
  };
}

export const readHttpMessage = (log: Log, index: EntryIndex) => httpMessageOf(log.entry(index), log);

export interface TimedHead {
  head: HttpHead;
  /** By the provider's own clock where it is logged. NaN with no clock. */
  time: number;
  /** Only where the head could not be had without it. */
  message?: HttpMessage;
}

const TEXT_VALUE = /(?:"([^"\\\n]*)"|([^\s"[]+))(?= [@\w][\w@.-]*=|\n {2}|$)/y;
const JSON_VALUE = /(?:"([^"\\]*)"|([\d.]+))[,}]/y;
/** The header and message of a text record end well within this. */
const OPENING_REACH = 400;

/**
 * Picks single fields out of a record that has some thirty. A value that is not plain, or a key that shows twice
 * because a body quotes it, is left to the record's full parse.
 */
function fieldPicker(log: Log, index: EntryIndex, text: string, isJson: boolean): FieldReader {
  let parsed: Map<string, string> | undefined;
  return (key) => {
    if (parsed) return parsed.get(key);
    const lead = isJson ? `${key}":` : `${key}=`;
    const at = text.indexOf(lead);
    if (at < 0) return undefined;
    const end = at + lead.length;
    const isSole = text[at - 1] === (isJson ? '"' : ' ') && !text.includes(lead, end);
    const plain = isSole ? execAt(isJson ? JSON_VALUE : TEXT_VALUE, text, end) : null;
    if (plain) return plain[1] ?? plain[2];
    parsed = log.entry(index).fields;
    return parsed.get(key);
  };
}

function timeOf(log: Log, index: EntryIndex, timestamp: string | undefined): number {
  return Date.parse(timestamp ?? '') || log.time(index);
}

/** As much of `readHttpMessage` as a table needs, at a fraction of the cost. `nextDump` lets it skim a long body. */
export function readHttpHead(log: Log, index: EntryIndex, nextDump?: EntryIndex): TimedHead | null {
  const text = log.text(index);
  const isJson = text.startsWith('{');
  const start = isJson ? text : text.slice(0, OPENING_REACH);
  const opening = OPENINGS.find(({ message }) => start.includes(isJson ? `"@message":"${message}"` : `: ${message}:`));
  if (opening) {
    const field = fieldPicker(log, index, text, isJson);
    return { head: headOf(opening.row, opening.direction, field), time: timeOf(log, index, field('timestamp')) };
  }
  const entry = log.entry(index);
  const message = readWireDump(entry, log, nextDump) ?? httpMessageOf(entry);
  return message && { head: message, time: timeOf(log, index, entry.fields.get('timestamp')), message };
}
