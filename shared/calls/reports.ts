import { callNamedIn } from '../console/diagnostic-text';
import type { Diagnostic } from '../console/events';
import { coreRpcName } from '../go/rpc-names';
import type { Entry, EntryIndex, EntryRange } from '../log/entry';
import type { Log } from '../log/log';
import { modernAddress, parseAddress, vertexName, withoutKey } from './address';
import { type Provider, providerNamedIn } from './providers';

/** Core's word that something failed. One failure is often reported by more than one source. */
export interface Report {
  /** `transport` is core's gRPC client, which names the RPC but no resource. `eval` is Terraform 0.13 and older. */
  source: 'vertex' | 'transport' | 'eval' | 'console';
  entry: EntryIndex;
  entries: EntryIndex[];
  /** The vertex or block as core names it, which need not be a resource. */
  subject: string;
  /** A resource's, or null. */
  address: string | null;
  resourceType: string | null;
  provider: Provider | null;
  rpc: string | null;
  summary: string;
  detail: string;
  /** The call got no answer from its plugin. */
  isLoss: boolean;
}

const EVAL_RPCS = new Map([
  ['Refresh', 'ReadResource'],
  ['Diff', 'PlanResourceChange'],
  ['Apply', 'ApplyResourceChange'],
  ['ApplyPost', 'ApplyResourceChange'],
  ['ReadData', 'ReadDataSource'],
  ['ReadDataApply', 'ReadDataSource'],
  ['ReadDataRefresh', 'ReadDataSource'],
  ['ImportState', 'ImportResourceState'],
  ['ConfigProvider', 'ConfigureProvider'],
]);

/** An entry's message with any tail that only looks like fields. */
export function wholeMessage({ form, text, logger, message }: Entry): string {
  if (form === 'json' || form === 'console') return message;
  const lead = logger || ']';
  const rest = text.slice(text.indexOf(lead) + lead.length);
  return logger ? rest.replace(/^: ?/, '') : rest.trimStart();
}

function report(source: Report['source'], entry: EntryIndex, subject: string, summary: string): Report {
  const resourceType = parseAddress(subject)?.type ?? null;
  const { rpc, lostCall } = callNamedIn(summary, '');
  return {
    source,
    entry,
    entries: [entry],
    subject,
    address: resourceType && subject,
    resourceType,
    provider: resourceType ? null : providerNamedIn(subject),
    rpc: rpc && coreRpcName(rpc),
    summary,
    detail: '',
    isLoss: lostCall !== null,
  };
}

function fromVertex(entry: Entry): Report | null {
  const [, name, summary] =
    /^vertex ("(?:\\.|[^"\\])*") (?:error: |(?=panicked$))(.*)/m.exec(wholeMessage(entry)) ?? [];
  return name && summary ? report('vertex', entry.index, vertexName(name), summary) : null;
}

function fromTransport({ index, message, text }: Entry): Report | null {
  const rpc = /^plugin6?\.\(\*GRPCProvider\)\.(\w+)/.exec(message)?.[1];
  if (!rpc || rpc === 'Stop' || !/code = (?:Unavailable|Canceled)/.test(text)) return null;
  return { ...report('transport', index, '', 'Plugin did not respond'), rpc: coreRpcName(rpc) };
}

function fromEval(entry: Entry): Report | null {
  const [, path = '', step, error] =
    /^(?:(\S+): )?eval: \*terraform\.Eval(\w+), err: (.*)/s.exec(wholeMessage(entry)) ?? [];
  // 0.11 logs mere warnings as errors.
  if (!step || !error || /^early exit|Errors: \[\]$/.test(error)) return null;
  const problem = error.replace(/^\d+ errors?(?:\(s\))? occurred:\s+\* /, '').split('\n', 1)[0]!;
  const [, id, rest] = /^root\b/.test(path) ? (/^(\S+\.\S+): (.*)/.exec(problem) ?? []) : [];
  // The steps that enclose another repeat its error, which would count twice where it names no resource.
  if (!id && /^(?:Sequence|OpFilter|If)$/.test(step)) return null;
  const modules = path.split('.').slice(1);
  const subject = id ? modules.map((name) => `module.${name}.`).join('') + modernAddress(id) : '';
  return { ...report('eval', entry.index, subject, rest ?? problem), rpc: EVAL_RPCS.get(step) ?? null };
}

function fromApplyError(entry: Entry, address: string): Report {
  const error = /returning it: (.*)/.exec(wholeMessage(entry))?.[1] ?? '';
  return { ...report('vertex', entry.index, address, error), rpc: 'ApplyResourceChange' };
}

function fromDiagnostic({ entries, address, block, summary, detail, rpc, lostCall }: Diagnostic): Report {
  const base = report('console', entries[0]!, address ?? '', summary);
  const blockProvider = block?.mode === 'provider' ? { name: block.type, version: null, address: null } : null;
  return {
    ...base,
    entries,
    resourceType: base.resourceType ?? (blockProvider ? null : (block?.type ?? null)),
    provider:
      base.provider ??
      blockProvider ??
      providerNamedIn(detail) ??
      (summary.includes(' instantiate provider ') ? providerNamedIn(summary) : null),
    rpc: rpc && coreRpcName(rpc),
    detail,
    isLoss: lostCall !== null,
  };
}

/**
 * A vertex that lost its call is reported after a `transport` line with the RPC, but other goroutines write between
 * the two. So the RPC is certain only while all the lines that wait for their vertex name the same one.
 */
function nameLostRpcs(reports: readonly Report[]): void {
  const waiting = new Set<string | null>();
  const seen = new Set<string>();
  let count = 0;
  for (const each of reports) {
    if (each.source === 'transport') {
      waiting.add(each.rpc);
      count++;
    }
    if (each.source !== 'vertex' || !each.isLoss || count === 0 || (!each.address && !each.provider)) continue;
    // Up to 1.3 the vertex of a block repeats the errors of its instances.
    if (each.address !== null && seen.has(each.address)) continue;
    if (each.address !== null) seen.add(each.address).add(withoutKey(each.address));
    if (waiting.size === 1) each.rpc ??= [...waiting][0]!;
    if (--count === 0) waiting.clear();
  }
}

/** In file order. */
export function readReports(log: Log, range: EntryRange, diagnostics: readonly Diagnostic[]): Report[] {
  const logged = log.markers(['error', 'apply-errored'], range).flatMap(({ kind, entry, value }) => {
    if (value === '') return [];
    if (kind === 'apply-errored') return fromApplyError(log.entry(entry), value);
    const read = value.startsWith('vertex') ? fromVertex : value.endsWith('(') ? fromTransport : fromEval;
    return read(log.entry(entry)) ?? [];
  });
  nameLostRpcs(logged);
  const printed = diagnostics.filter(({ severity }) => severity === 'error').map(fromDiagnostic);
  return [...logged, ...printed].sort((a, b) => a.entry - b.entry);
}
