import { withoutMarkup } from '../../go/clean-lines';
import { MAX_FRAME_LENGTH } from '../../go/trace-syntax';
import type { Entry } from '../../log/entry';
import { Header } from '../../log/header';
import type { Replacement } from '../alias';
import type { RedactOptions } from '../bundle';
import { leftOut } from './body';
import { redactField, redactFieldKey, redactJsonField, writeFields } from './fields';
import { redactProse } from './prose';
import { type PublicNames, Redaction } from './redaction';
import { linesFor } from './rule';

export interface KeptEntry extends Entry {
  inTrace: boolean;
}

/** No message that a maintainer would read is longer, and each pattern stays cheap within it. */
const MAX_MESSAGE = 100_000;
/** The side of a diagnostic's box, also as a wrong encoding leaves it. */
const BOX_SIDE = /^(?:[ \t]*(?:[│╷╵]|â[\u0080-\u00bf”•‚·µ]{0,2}(?= |$)) ?)?/;
// biome-ignore lint/suspicious/noControlCharactersInRegex: these are what it removes
const CONTROLS = /[\0-\x08\x0b-\x1f\x7f\u2028\u2029]/g;

const header = new Header();

/** The time, level and logger of a text record, or a console line's box. */
function leadOf(entry: Entry, redaction: Redaction): string {
  if (entry.form === 'console') return BOX_SIDE.exec(entry.text)![0];
  header.read(entry.text, 0, (entry.text.indexOf('\n') + 1 || entry.text.length + 1) - 1);
  const head = entry.text.slice(0, header.messageStart);
  const stamp = header.logger ? head.slice(0, head.lastIndexOf(header.logger)) : head;
  return entry.logger ? `${stamp}${redactLogger(entry.logger, redaction)}: ` : stamp;
}

const redactLogger = (logger: string, redaction: Redaction) =>
  /^(?:provider|plugin)\.terraform-provider-/.test(logger) || redaction.vocabulary.isName(logger)
    ? logger
    : logger.replace(/[^.]+/g, (part) => redaction.name(part));

function messageOf({ form, message, inTrace }: KeptEntry): string {
  const text = (form === 'console' ? message.replace(BOX_SIDE, '') : message)
    .replace(CONTROLS, '')
    .slice(0, MAX_MESSAGE);
  // A frame is known only without the links and quote marks that pasting added.
  return inTrace ? text.replace(/.+/g, (line) => (line.length > MAX_FRAME_LENGTH ? line : withoutMarkup(line))) : text;
}

/** A body, heredoc or quotation may span entries that are each one line of what a program printed. */
function continues(previous: KeptEntry, entry: KeptEntry): boolean {
  const isLine = ({ origin, fields, message }: Entry) =>
    (origin === 'console' || origin === 'plugin') &&
    !message.includes('\n') &&
    [...fields.keys()].every((key) => key === '@module');
  return isLine(previous) && isLine(entry) && previous.logger === entry.logger && previous.inTrace === entry.inTrace;
}

function groupsOf(entries: readonly KeptEntry[]): KeptEntry[][] {
  const groups: KeptEntry[][] = [];
  const latest = new Map<string, KeptEntry[]>();
  for (const entry of entries) {
    const group = latest.get(entry.logger);
    if (group && continues(group.at(-1)!, entry)) group.push(entry);
    else {
      groups.push([entry]);
      latest.set(entry.logger, groups.at(-1)!);
    }
  }
  return groups;
}

function jsonRecord(entry: Entry): Record<string, unknown> | null {
  try {
    return JSON.parse(entry.text.split('\n', 1)[0]!);
  } catch {
    return null;
  }
}

/** Writes an entry anew from its decoded parts, so that no undecoded byte reaches the bundle. */
function write(entry: Entry, lines: string[], redaction: Redaction): string[] {
  const { origin } = entry;
  if (entry.form === 'json') {
    const record = jsonRecord(entry);
    if (!record) return [leftOut(entry.text, 'a record that is not valid JSON')];
    const member = ([key, value]: [string, unknown]) => {
      if (key === '@message') return [key, lines.join('\n')];
      if (key === '@module') return [key, redactLogger(String(value), redaction)];
      return [redactFieldKey(key, redaction), redactJsonField([key], value, origin, redaction)];
    };
    const stray = entry.text.replace(/^.*\n?/, '');
    const json = JSON.stringify(Object.fromEntries(Object.entries(record).map(member)));
    return stray.trim() ? [json, leftOut(stray, 'text after a JSON record')] : [json];
  }
  const lead = leadOf(entry, redaction);
  const fields = [...entry.fields].map(([key, value]): [string, string] => [
    redactFieldKey(key, redaction),
    redactField(key, value.replace(CONTROLS, ''), origin, redaction),
  ]);
  if (entry.form === 'console') return lines.map((line) => lead + line);
  return lines.length === 0 ? [] : [lead + lines.join('\n') + writeFields(fields)];
}

function redactGroups(groups: KeptEntry[][], redaction: Redaction): Map<Entry, string> {
  const texts = new Map<Entry, string>();
  for (const group of groups) {
    redaction.inTrace = group[0]!.inTrace;
    const lines = redactProse(group.map(messageOf).join('\n'), redaction).split('\n');
    for (const [at, entry] of group.entries()) {
      const own = (group.length === 1 ? lines : lines.slice(at, at + 1)).flatMap(linesFor);
      const written = write(entry, own, redaction);
      if (entry.message.length > MAX_MESSAGE) written.push(leftOut(entry.message.slice(MAX_MESSAGE), 'too long'));
      if (written.length > 0) texts.set(entry, written.join('\n'));
    }
  }
  return texts;
}

export interface RedactedEntries {
  /** For each entry. Null for a line of a body that is now written with an earlier entry. */
  texts: (string | null)[];
  replacements: Replacement[];
}

export function redactEntries(
  entries: readonly KeptEntry[],
  names: PublicNames,
  options: RedactOptions,
): RedactedEntries {
  const redaction = new Redaction(names, options);
  const groups = groupsOf(entries);
  // The first pass only gathers what is hidden: see `Aliases`.
  redactGroups(groups, redaction);
  redaction.aliases.settle(redaction.vocabulary);
  const redacted = redactGroups(groups, redaction);
  const texts = entries.map((entry) => (redacted.has(entry) ? redaction.aliases.sweep(redacted.get(entry)!) : null));
  return { texts, replacements: redaction.aliases.replacements };
}
