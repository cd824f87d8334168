import { printedTool } from '../console/notices';
import { coreRpcName } from '../go/rpc-names';
import type { Request } from '../log/request';
import type { Axis } from './axis';
import type { Run, Tool } from './run';
import type { RunFacts } from './run-facts';

export function describeRun(facts: RunFacts, index: number, { axis, start, end, at }: Axis): Run {
  const { log, range, providers, processes } = facts;
  const markers = log.markers(['command', 'walk'], range);
  const walks = markers.filter(({ kind }) => kind === 'walk');
  return {
    ...range,
    index,
    tool: toolOf(facts),
    command: markers.find(({ kind }) => kind === 'command')?.value ?? null,
    axis,
    start,
    end,
    phases: walks.map(({ value, entry }, position) => {
      const next = walks[position + 1];
      return { name: value.toLowerCase(), start: at(entry), end: next ? at(next.entry) : end };
    }),
    providers,
    exits: processes.flatMap(({ provider, pid, entry, error }) =>
      error === null ? [] : { provider: provider?.name ?? null, pid, at: at(entry), entry, error },
    ),
    callCounts: countCalls(facts),
  };
}

export function toolOf({ header, output }: RunFacts): Tool | null {
  const [, name, version] = /^(\w+) version: (.+)/.exec(header?.text ?? '') ?? [];
  if (name && version) return { name: name === 'OpenTofu' ? 'opentofu' : 'terraform', version };
  const printed = printedTool(output);
  if (printed) return { name: printed.tool, version: printed.version };
  const banner = output.crashes.find(({ kind }) => kind === 'core-banner');
  return banner ? { name: banner.program === 'opentofu' ? 'opentofu' : 'terraform', version: null } : null;
}

function tally<Item>(items: readonly Item[], nameOf: (item: Item) => string | null | undefined): Map<string, number> {
  const counts = new Map<string, number>();
  for (const item of items) {
    const name = nameOf(item);
    if (name) counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  return counts;
}

/** A new plugin is asked for its schema at once, which is within this many entries however busy the others are. */
const SCHEMA_REACH = 5000;

/** Core's line for the schema is no witness, since it is also logged when a cache answers. */
function schemaRequests({ log, range }: RunFacts): Request[] {
  const starts = log.markers(['plugin-started'], range).map(({ entry }) => entry);
  return starts
    .flatMap((from, at) => log.requests({ from, to: Math.min(from + SCHEMA_REACH, starts[at + 1] ?? range.to) }))
    .filter(({ rpc }) => rpc === 'GetProviderSchema');
}

/** At TRACE core logs every call. Otherwise each witness may miss some, so the one that saw most of an RPC counts. */
function countCalls(facts: RunFacts): Run['callCounts'] {
  const sent = facts.log.countMarkers('core-call', facts.range);
  const isWhole = sent.size > 0 && facts.header !== null;
  const witnesses = [sent, tally(isWhole ? schemaRequests(facts) : facts.requests(), ({ rpc }) => rpc)];
  if (sent.size === 0) witnesses.push(tally(facts.attempts(), ({ rpcs }) => rpcs.at(-1)));
  const counts = new Map<string, number>();
  for (const [name, count] of witnesses.flatMap((witness) => [...witness])) {
    counts.set(coreRpcName(name), Math.max(count, counts.get(coreRpcName(name)) ?? 0));
  }
  return Object.fromEntries(counts);
}
