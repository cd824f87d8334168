import { printedTool } from '../console/notices';
import type { Axis } from './axis';
import { countCalls } from './count-calls';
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
