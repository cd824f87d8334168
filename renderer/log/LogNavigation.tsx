import { useState } from 'react';
import type { SearchStatus } from '#shared/api/search';
import { useCommand } from '../state/commands';
import { useTabStore } from '../state/tab';
import type { TabState } from '../state/tab-state';
import type { TabStore } from '../state/tab-store';
import { toast } from '../ui/toast';
import { LinePrompt } from './LinePrompt';

/** Resolves when the search has anything newer to tell than `known`. */
function searchAfter(store: TabStore, known: SearchStatus): Promise<SearchStatus> {
  return new Promise((resolve) => {
    const check = ({ search }: TabState) => {
      if (search === known) return;
      unsubscribe();
      resolve(search);
    };
    const unsubscribe = store.subscribe(check);
    check(store.getState());
  });
}

/** The commands that lead to an entry, from whichever pane is shown. */
export function LogNavigation() {
  const store = useTabStore();
  const [isAsking, setAsking] = useState(false);

  async function stepTo(kind: 'hit' | 'error', step: 1 | -1): Promise<void> {
    const { engine, selection, search, actions } = store.getState();
    const entry = await engine.stepTo(kind, selection.entry, step);
    if (entry !== null) return actions.selectEntry(entry);
    if (kind === 'error') return toast('The log has no errors');
    if (search.isDone) return toast('There are no hits');
    // The first hit may be yet to come.
    if ((await searchAfter(store, search)).id === search.id) return stepTo(kind, step);
  }

  useCommand('next-hit', () => stepTo('hit', 1));
  useCommand('previous-hit', () => stepTo('hit', -1));
  useCommand('next-error', () => stepTo('error', 1));
  useCommand('previous-error', () => stepTo('error', -1));
  useCommand('go-to-line', () => setAsking(true));
  useCommand('go-to-failure', () => {
    const { status, failure, actions } = store.getState();
    if (status.failures.length === 0) return toast('The log has no failure');
    actions.showAll();
    actions.selectFailure(failure ?? 0);
    actions.showPane('log');
  });
  useCommand('toggle-context', () => {
    const { inContext, actions } = store.getState();
    actions.setInContext(!inContext);
    actions.showPane('log');
  });

  return isAsking && <LinePrompt onClose={() => setAsking(false)} />;
}
