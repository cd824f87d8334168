import { toolOf } from '../calls/describe-run';
import { familyOf, mergeProviders, type Provider, parseProvider, providerOfType } from '../calls/providers';
import type { Report } from '../calls/reports';
import type { RunFacts } from '../calls/run-facts';
import { soleValue } from '../collections';
import { readStack, type StackReading } from '../go/read-stack';
import type { EntryIndex } from '../log/entry';
import { type Crash, familyOfCrash } from './crash';
import { withoutCopies } from './trace-copies';
import { findTraces, providerOfTrace, type Trace } from './traces';

/** In the order of their first signs. */
export function findCrashes(facts: RunFacts, wasInterrupted: boolean): Crash[] {
  const losses = facts.reports.filter(({ isLoss }) => isLoss);
  const traced = withoutCopies(
    facts.log,
    findTraces(facts)
      .filter((trace) => !isQuoted(trace, facts))
      .map((trace) => fromTrace(trace, facts)),
  );
  const crashes = withExits(traced, facts, wasInterrupted).filter((crash) => !wentOn(crash, facts, losses));
  crashes.push(...fromNotices(crashes, facts));
  // An interrupt cancels calls too.
  const unexplained = wasInterrupted ? losses.filter(({ summary }) => !/cancel/i.test(summary)) : losses;
  crashes.push(...fromLosses(crashes, unexplained, facts));
  return crashes.sort((a, b) => a.entry - b.entry);
}

/** A resource's error may quote what a command printed, and that command may be a Go program that crashed. */
function isQuoted({ traceback, logger }: Trace, { reports }: RunFacts): boolean {
  if (logger !== null || traceback.binary !== null || reports.some(({ isLoss }) => isLoss)) return false;
  const start = traceback.entries[0]!;
  const error = reports.findLast(({ entry }) => entry <= start);
  // Without a box, an error is taken to end where a trace begins.
  if (!error?.address || error.source !== 'console' || start > error.entries.at(-1)! + 2) return false;
  return error.summary.endsWith('provisioner error') || readStack(traceback).crashed === 'unknown';
}

function untraced(entry: EntryIndex, provider: Provider | null): Crash {
  return {
    entry,
    lastEntry: entry,
    isCore: false,
    provider,
    traceback: null,
    isLogged: false,
    stack: null,
    exit: null,
  };
}

/** Adds what the run knows of a provider. */
function completed(provider: Provider | null, { providers }: RunFacts): Provider | null {
  return provider && mergeProviders([provider, ...providers.filter(({ name }) => name === provider.name)])[0]!;
}

function fromTrace(trace: Trace, facts: RunFacts): Crash {
  const { traceback, logger } = trace;
  const named = providerOfTrace(trace);
  const unaided = named ? null : readStack(traceback);
  const isCore = logger === null && unaided !== null && isCoreTrace(unaided, facts);
  const fromFrames = unaided?.program.provider
    ? { name: unaided.program.provider, version: null, address: null }
    : null;
  const provider = isCore ? null : completed(named ?? fromFrames ?? providerThatFailed(facts), facts);
  const version = (isCore ? toolOf(facts)?.version : provider?.version) ?? null;
  return {
    ...untraced(traceback.entries[0]!, provider),
    lastEntry: traceback.entries.at(-1)!,
    isCore,
    traceback,
    isLogged: logger !== null,
    stack: readStack(traceback, { provider: provider?.name ?? null, version }),
  };
}

function isCoreTrace({ crashed }: StackReading, { output, reports }: RunFacts): boolean {
  if (crashed !== 'unknown') return crashed === 'core';
  return output.crashes.some(({ kind }) => kind === 'core-banner') && !reports.some(({ isLoss }) => isLoss);
}

function providerOfReport({ provider, resourceType }: Report, { providers }: RunFacts): Provider | null {
  return provider ?? (resourceType === null ? null : providerOfType(resourceType, providers));
}

/** For a trace that does not say whose it is. */
function providerThatFailed(facts: RunFacts): Provider | null {
  const suspects = [
    ...facts.processes.filter(({ error }) => error !== null).map(({ provider }) => provider),
    ...facts.output.crashes.map(({ program }) => parseProvider(program)),
    ...facts.reports.filter(({ isLoss }) => isLoss).map((report) => providerOfReport(report, facts)),
  ];
  return soleValue(mergeProviders(suspects));
}

/** Gives each bad exit to the trace before it. One with no trace is a crash of its own. */
function withExits(traced: readonly Crash[], facts: RunFacts, wasInterrupted: boolean): Crash[] {
  const crashes = [...traced];
  const waiting = traced.filter(({ isCore }) => !isCore);
  const seen = new Set<string>();
  for (const { entry, provider, pid, error } of facts.processes) {
    const process = `${provider?.name} ${pid}`;
    if (error === null || seen.has(process)) continue;
    seen.add(process);
    const at = waiting.findIndex((crash) => !provider || (crash.provider ?? provider).name === provider.name);
    if (at < 0 && wasInterrupted) continue;
    const crash = at < 0 ? untraced(entry, completed(provider, facts)) : waiting.splice(at, 1)[0]!;
    crash.exit = { entry, error };
    if (at < 0) crashes.push(crash);
  }
  return crashes;
}

/** A plugin may log a panic that it recovered from, and then exit well. */
function wentOn(crash: Crash, { processes }: RunFacts, losses: readonly Report[]): boolean {
  if (!crash.isLogged || crash.exit || losses.length > 0) return false;
  const own = processes.filter(({ provider }) => provider?.name === crash.provider?.name);
  const last = own.at(-1);
  const hasEnded = own.filter(({ pid }) => pid !== null && pid === last?.pid).length > 1;
  return last !== undefined && last.entry > crash.lastEntry && hasEnded;
}

/** A paste may hold the words round a trace but not the trace. */
function fromNotices(crashes: readonly Crash[], facts: RunFacts): Crash[] {
  const known = new Set(crashes.map(familyOfCrash));
  return facts.output.crashes.flatMap(({ entry, kind, program }) => {
    const provider = completed(parseProvider(program), facts);
    const family = provider && familyOf(provider.name);
    // Up to 0.14 core's banner also follows a provider's panic.
    const isProviders = known.size > 0 || facts.reports.some(({ isLoss }) => isLoss);
    if (known.has(family) || (kind === 'core-banner' && isProviders)) return [];
    known.add(family);
    return { ...untraced(entry, provider), isCore: kind === 'core-banner' };
  });
}

/** Once core has printed its errors, and all are lost calls, a step that never ended was one of them. */
function providerLeftWaiting({ reports, attempts, providers }: RunFacts): Provider | null {
  if (!reports.every(({ isLoss }) => isLoss) || !reports.some(({ source }) => source === 'console')) return null;
  const waiting = attempts().filter(({ state }) => state === 'open' || state === 'lost');
  return soleValue(mergeProviders(waiting.map(({ type }) => providerOfType(type, providers))));
}

/** Lost calls that no trace or exit accounts for. */
function fromLosses(crashes: readonly Crash[], losses: readonly Report[], facts: RunFacts): Crash[] {
  const [first] = losses;
  if (!first) return [];
  const named = losses.flatMap((report) => {
    const provider = completed(providerOfReport(report, facts), facts);
    return provider ? { entry: report.entry, provider } : [];
  });
  if (crashes.length === 0) {
    return [untraced(first.entry, named[0]?.provider ?? providerLeftWaiting(facts) ?? soleValue(facts.providers))];
  }
  if (crashes.some(({ provider }) => provider === null)) return [];

  const known = new Set(crashes.map(familyOfCrash));
  return named.flatMap(({ entry, provider }) => {
    const family = familyOf(provider.name);
    // A type need not begin with its provider's name, so only a provider that the run knows can be a second one.
    if (known.has(family) || !facts.providers.some(({ name }) => name === provider.name)) return [];
    known.add(family);
    return untraced(entry, provider);
  });
}
