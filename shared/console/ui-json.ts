import type { Entry } from '../log/entry';
import { callNamedIn, parseBlock } from './diagnostic-text';
import type { ConsoleOutput, Progress, ProgressAction } from './events';
import { noteLine } from './notices';

const STAGES = new Map<string, Progress['stage']>([
  ['start', 'start'],
  ['progress', 'still'],
  ['complete', 'done'],
  ['errored', 'errored'],
]);
const ACTIONS: readonly ProgressAction[] = ['create', 'update', 'delete', 'read', 'open', 'renew', 'close'];

/** Notes one entry of `-json` output. The list of types keeps growing, so unknown ones are passed over. */
export function noteUiEntry(entry: Entry, output: ConsoleOutput): void {
  const type = entry.fields.get('type') ?? '';
  const [, operation, stage] = /^(apply|refresh|ephemeral_op)_(\w+)$/.exec(type) ?? [];
  if (type === 'version') output.preambles.push(entry.index);
  if (type === 'diagnostic') noteDiagnostic(entry, output);
  else if (operation && stage) noteProgress(entry, operation, stage, output);
  else noteLine({ text: entry.message.slice(0, 200).trim(), entry: entry.index }, output);
}

function noteDiagnostic(entry: Entry, output: ConsoleOutput): void {
  const diagnostic = payload(entry, 'diagnostic');
  const summary = textOf(diagnostic.summary) ?? entry.message;
  const detail = (textOf(diagnostic.detail) ?? '').replace(/\n+/g, '\n');
  output.diagnostics.push({
    entries: [entry.index],
    time: entry.time,
    severity: diagnostic.severity === 'warning' ? 'warning' : 'error',
    summary,
    detail,
    address: textOf(diagnostic.address),
    block: parseBlock(textOf(objectOf(diagnostic.snippet).context) ?? ''),
    ...callNamedIn(summary, detail),
  });
}

function noteProgress(entry: Entry, operation: string, stageName: string, output: ConsoleOutput): void {
  const hook = payload(entry, 'hook');
  const address = textOf(objectOf(hook.resource).addr);
  const action = operation === 'refresh' ? operation : ACTIONS.find((known) => known === hook.action);
  const stage = STAGES.get(stageName);
  if (!address || !action || !stage) return;
  const elapsedSeconds = typeof hook.elapsed_seconds === 'number' ? hook.elapsed_seconds : null;
  const id = textOf(hook.id_value);
  output.progress.push({ entry: entry.index, time: entry.time, address, action, stage, id, elapsedSeconds });
}

function payload({ fields }: Entry, key: string): Record<string, unknown> {
  const json = fields.get(key) ?? '';
  try {
    return objectOf(JSON.parse(json));
  } catch {
    return {};
  }
}

const objectOf = (value: unknown) => (typeof value === 'object' && value ? value : {}) as Record<string, unknown>;
/** A copy from a web page has no-break spaces, which would make two addresses of one. */
const textOf = (value: unknown) => (typeof value === 'string' && value !== '' ? value.replaceAll('\u00a0', ' ') : null);
