import type { EntryIndex } from '../log/entry';
import type { Log } from '../log/log';
import { execAt } from '../text/match';
import { FIELD_OPENINGS, type FieldReader } from './forms';
import type { HttpHead, HttpMessage } from './message';
import { httpMessageOf } from './read';
import { readWireDump } from './wire';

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
  const opening = FIELD_OPENINGS.find(({ message }) =>
    start.includes(isJson ? `"@message":"${message}"` : `: ${message}:`),
  );
  if (opening) {
    const field = fieldPicker(log, index, text, isJson);
    return { head: opening.head(field), time: timeOf(log, index, field('timestamp')) };
  }
  const entry = log.entry(index);
  const message = readWireDump(entry, log, nextDump) ?? httpMessageOf(entry);
  return message && { head: message, time: timeOf(log, index, entry.fields.get('timestamp')), message };
}
