import { useEffect, useReducer } from 'react';
import type { RunEnding } from '#shared/api/problems';
import type { Run } from '#shared/calls/run';
import { type Candidate, commandOf } from '#shared/compare/pick';
import type { Failure } from '#shared/diagnosis/failure';
import { foremostFailures } from '../state/health';
import { isReading } from '../state/tab-state';
import { type OpenTab, useTabs } from '../state/tabs';
import { useEngine } from '../state/use-engine';

/** A run of an open log, which can be one side of a comparison. */
export interface Side extends Candidate {
  id: string;
  /** Changes with the log. */
  version: string;
  tab: OpenTab;
  facts: Run;
  failure: Failure | undefined;
  ending: RunEnding | null;
}

export interface Sides {
  before: Side;
  after: Side;
}

export const engineOf = ({ tab }: Side) => tab.store.getState().engine;

function isPending({ store }: OpenTab): boolean {
  const { status, death } = store.getState();
  return death === null && isReading(status);
}

async function sidesOf(tab: OpenTab): Promise<Side[]> {
  const { engine, status, death, failure: chosen } = tab.store.getState();
  if (death !== null || isReading(status) || status.entryCount === 0) return [];
  // An engine that has just died says so on its own tab.
  const endings = await engine.runEndings().catch(() => []);
  const isTrimmed = await engine.isTrimmed().catch(() => false);
  const failures = foremostFailures(status);
  // The failure that the user is looking at stands for its run.
  const inView = chosen === null ? undefined : status.failures[chosen];
  if (inView) failures.set(inView.run, inView);
  return status.runs.map((facts) => {
    const { index: run } = facts;
    const id = `${tab.key}/${run}`;
    const failure = failures.get(run);
    return {
      id,
      version: `${id}/${status.revision}`,
      log: String(tab.key),
      run,
      command: commandOf(facts),
      providers: facts.providers.map(({ name }) => name),
      hasFailed: failure !== undefined,
      tab,
      facts,
      failure,
      ending: endings[run] ?? null,
      isTrimmed,
    };
  });
}

/** Every run of every log that has been read, and whether more are on their way. */
export function useSides(): { sides: Side[]; isWaiting: boolean } {
  const tabs = useTabs((state) => state.tabs);
  const [changes, noteChange] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    const stops = tabs.map(({ store }) => store.subscribe(noteChange));
    noteChange();
    return () => {
      for (const stop of stops) stop();
    };
  }, [tabs]);
  const answer = useEngine(
    async () => ({ isWaiting: tabs.some(isPending), sides: (await Promise.all(tabs.map(sidesOf))).flat() }),
    [tabs, changes],
  );
  return answer ?? { sides: [], isWaiting: true };
}
