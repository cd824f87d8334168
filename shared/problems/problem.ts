import type { Severity } from '../api/problems';
import { vertexName } from '../calls/address';
import { parseProvider } from '../calls/providers';
import type { Diagnostic } from '../console/events';
import { coreRpcName } from '../go/rpc-names';
import type { Entry, EntryIndex } from '../log/entry';

export interface Problem {
  entry: EntryIndex;
  severity: Severity;
  title: string;
  subject: string;
  source: string;
  failure: number | null;
  /** The other entries that tell of the same thing. */
  echoes: EntryIndex[];
}

/** One entry's word on a problem. */
export interface Telling extends Problem {
  /** The first line of a diagnostic's summary, which the provider, core and the console all give alike. */
  opening: string;
  /** Where a provider logs the diagnostic that it returns: the type that it is about, or '' for none. */
  returnedFor: string | null;
  /** Where core's gRPC client logs a call that it lost: the summary that the call's resource then gets. */
  lostAs: string | null;
}

export const entriesOfProblem = ({ entry, echoes }: Problem) => [entry, ...echoes];

const TITLE_LENGTH = 300;
/** Up to 0.14, core logs an error again at each step that it passes through. */
const OLD_STEP = /^(?:\S+: )?eval: \*terraform\.\w+, err: /;

const LOSS_SUMMARIES = new Map([
  ['Unavailable', 'Plugin did not respond'],
  ['Canceled', 'Request cancelled'],
]);

/** Warnings and errors that healthy runs log too. */
const NOISE = new RegExp(
  [
    'but we are tolerating it because it is using the legacy plugin SDK',
    'produced an unexpected new value for .{1,1000} during refresh',
    'error encountered while scanning stdout.{1,400}file already closed',
    'received EOF, stopping recv loop',
    'error closing client during Kill',
    'plugin failed to exit gracefully',
    'ReferenceTransformer: reference not found',
    'AttachSchemaTransformer: No (?:resource|provider|provisioner)(?: config)? schema available',
    'Truncating attribute path of \\d+ diagnostics',
    'Log levels other than TRACE are currently unreliable',
  ].join('|'),
);

/** Takes an entry's text, so that the commonest entries need not be parsed. */
export function isNoise(text: string): boolean {
  return NOISE.test(text.slice(0, 2000));
}

/** An entry at WARN or ERROR. Null where it only repeats the errors of a block's instances. */
export function problemOfEntry({ index, level, logger, message, fields, origin }: Entry): Telling | null {
  const firstLine = message.slice(0, 2000).split('\n', 1)[0]!;
  const vertex = /^vertex (".+?") error: (.*)/.exec(firstLine);
  if (vertex?.[1]?.endsWith(' (expand)"')) return null;
  const call = /^plugin6?\.\(\*GRPCProvider\)\.(\w+)/.exec(firstLine)?.[1];
  const rpc = call ?? fields.get('tf_rpc');
  const cause = fields.get('error') ?? fields.get('err');
  const plain = [call ? '' : firstLine.replace(OLD_STEP, '').replace(/:$/, ''), cause].filter(Boolean).join(': ');
  const returned = fields.get('diagnostic_summary');
  const type = fields.get('tf_resource_type') ?? fields.get('tf_data_source_type') ?? '';
  const text = returned ?? vertex?.[2] ?? (plain || firstLine);
  return {
    entry: index,
    severity: level === 'error' ? 'error' : 'warning',
    title: shorten(text),
    subject: vertex ? vertexName(vertex[1]!) : [rpc && coreRpcName(rpc), type].filter(Boolean).join(' '),
    source: parseProvider(logger)?.name ?? (origin === 'plugin' ? 'provider' : 'core'),
    failure: null,
    echoes: [],
    opening: openingOf(text),
    returnedFor: returned === undefined ? null : type,
    lostAs: (call && LOSS_SUMMARIES.get(/code = (\w+)/.exec(text)?.[1] ?? '')) || null,
  };
}

export function problemOfDiagnostic({ entries, severity, summary, detail, address }: Diagnostic): Telling {
  return {
    entry: entries[0]!,
    severity,
    title: shorten(summary || detail),
    subject: address ?? '',
    source: 'console',
    failure: null,
    echoes: [],
    opening: openingOf(summary || detail),
    returnedFor: null,
    lostAs: null,
  };
}

const openingOf = (text: string) => shorten(text.trimStart().split('\n', 1)[0]!);

export function shorten(text: string): string {
  const line = text.slice(0, TITLE_LENGTH).replace(/\s+/g, ' ').trim();
  return text.length > TITLE_LENGTH ? `${line}…` : line;
}

/** Repeats differ in names, ids and numbers, but a status code tells two errors apart. */
export function repeatKey({ severity, title }: Problem): string {
  const shape = title
    .replace(/"[^"]*"|\([^()]*\)|\S*\.\S+\[[^\]]*\]/g, '_')
    .replace(/\S*(?:\d|\w\.\w+_)\S*/g, (word) => (/^[45]\d\d\W?$/.test(word) ? word : '_'));
  return `${severity} ${shape}`;
}
