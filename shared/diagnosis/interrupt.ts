import { APPLY } from '../calls/attempt';
import type { RunFacts } from '../calls/run-facts';
import type { EntryIndex } from '../log/entry';
import type { Cause } from './error-causes';
import { cite, type Finding, newFinding } from './finding';
import { taintEntry, unfinishedChanges } from './unfinished-changes';

export function findInterrupt({ log, range, output }: RunFacts): EntryIndex | null {
  const signs = [log.markers(['interrupt'], range)[0]?.entry ?? [], output.interrupts[0] ?? []].flat();
  return signs.length > 0 ? Math.min(...signs) : null;
}

/** The errors that an interrupt leaves behind it. */
export const isCancellation = ({ reports, refusals }: Cause): boolean =>
  [...reports, ...refusals].some(
    ({ summary, detail }) =>
      /cancell?ed|execution halted|^interrupted/i.test(summary) || /context canceled/.test(detail),
  );

export function interruptFinding(facts: RunFacts, run: number, entry: EntryIndex): Finding {
  const stopped = facts
    .attempts()
    .filter(
      ({ state, endEntry, entries }) => state === 'open' || (state !== 'done' && (endEntry ?? entries.at(-1)!) > entry),
    );
  const finding = newFinding('interrupted', run, entry, {
    message: 'Interrupt received',
    explanation: 'The run was told to stop, by Ctrl-C or by a signal from another program. No provider is to blame.',
    unfinishedChanges: unfinishedChanges(facts, stopped),
    evidence: [cite(facts.log, entry, 'The interrupt arrived here.')],
  });
  const { log } = facts;
  const changes = stopped.filter(({ rpcs }) => rpcs.includes(APPLY));
  const requests = changes.flatMap((attempt) => facts.join().requestsOf(attempt));
  return {
    ...finding,
    cutOff: [...requests.map(({ id }) => id), ...changes.map(({ entries }) => entries[0]!)],
    support: stopped.flatMap((attempt) => [...attempt.entries, taintEntry(log, attempt) ?? []].flat()),
  };
}
