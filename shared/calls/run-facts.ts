import { lazy } from '../collections';
import type { ConsoleOutput } from '../console/events';
import { readConsole } from '../console/read-console';
import type { EntryIndex, EntryRange } from '../log/entry';
import type { Log } from '../log/log';
import type { Request } from '../log/request';
import type { Attempt } from './attempt';
import { Join } from './join';
import {
  mergeProviders,
  type ProcessEvent,
  type Provider,
  parseProvider,
  providersInPassing,
  readProcesses,
} from './providers';
import { readAttempts } from './read-attempts';
import { type Report, readReports } from './reports';

/** What is read from one run. It is large, so its parts are made when needed. */
export interface RunFacts {
  log: Log;
  range: EntryRange;
  /** The line that gives the tool's version. With it, the run is known to be here from its beginning. */
  header: { entry: EntryIndex; text: string } | null;
  output: ConsoleOutput;
  reports: Report[];
  processes: ProcessEvent[];
  providers: Provider[];
  /** The provider behind a request's `source`. */
  providerOf(request: Request): string | null;
  requests(): Request[];
  attempts(): Attempt[];
  join(): Join;
}

export function readRunFacts(log: Log, range: EntryRange): RunFacts {
  const [header] = log.markers(['run-start'], range);
  const output = readConsole(log, range);
  const reports = readReports(log, range, output.diagnostics);
  const requests = lazy(() => log.requests(range));
  const processes = readProcesses(log, range);
  const isLaunchLogged = header !== undefined && processes.length > 0;
  const sources = new Map<string, Provider | null>();
  const providerOf = ({ source }: Request) => {
    if (!sources.has(source)) sources.set(source, parseProvider(source));
    return sources.get(source)!;
  };
  const attempts = lazy(() => readAttempts(log, range, output.progress, reports));
  return {
    log,
    range,
    header: header ? { entry: header.entry, text: header.value } : null,
    output,
    reports,
    requests,
    processes,
    providers: mergeProviders([
      ...processes.map(({ provider }) => provider),
      ...(isLaunchLogged ? [] : new Set(requests().map(providerOf))),
      ...output.crashes.map(({ program }) => parseProvider(program)),
      ...output.providers.map(({ name, version, source }) => ({ name, version, address: source })),
      ...reports.map(({ provider }) => provider),
      ...(isLaunchLogged ? [] : providersInPassing(log, range)),
    ]),
    providerOf: (request) => providerOf(request)?.name ?? null,
    attempts,
    join: lazy(() => new Join(requests(), attempts())),
  };
}
