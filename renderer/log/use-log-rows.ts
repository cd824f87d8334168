import { type RefObject, useLayoutEffect, useMemo, useRef } from 'react';
import type { LogRow, LogView } from '#shared/api/rows';
import { useTab, useTabActions, useTabStore } from '../state/tab';
import { isCallQuery } from '../state/tab-state';
import { useEngine } from '../state/use-engine';
import type { Place } from '../ui/scroll-position';
import type { RowSource } from '../ui/use-paged-rows';
import type { VirtualListHandle } from '../ui/VirtualList';

export function useLogView(): LogView {
  const inContext = useTab((tab) => tab.inContext);
  const failuresOfRun = useTab((tab) => (isCallQuery(tab.query) ? tab.run : null));
  return useMemo(() => ({ inContext, failuresOfRun }), [inContext, failuresOfRun]);
}

/** The rows of the log pane. It keeps the list on the selection, and widens the view where that hides it. */
export function useLogRows(view: LogView, list: RefObject<VirtualListHandle | null>, firstPlace?: Place) {
  const store = useTabStore();
  const engine = useTab((tab) => tab.engine);
  const revision = useTab((tab) => tab.status.revision);
  const search = useTab((tab) => tab.search);
  const selection = useTab((tab) => tab.selection);
  const seeksEntry = useTab((tab) => tab.seeksEntry);
  const { selectEntry, setInContext } = useTabActions();
  const version = useMemo(() => ({ revision, search, view }), [revision, search, view]);
  const layout = useEngine(
    async () => ({ ...(await engine.logLayout(view, selection.entry, selection.call)), selection, version }),
    [version, selection],
  );

  /** The entry last chosen in this list, which is therefore where the user wants it. */
  const chosenHere = useRef<{ entry: number; view: LogView; searchId: number } | null>(null);
  const toRestore = useRef(firstPlace);
  const lastAsked = useRef<unknown[]>([]);
  const searchId = layout?.version.search.id;
  const anchor = layout?.entryRow ?? layout?.callRow ?? null;
  useLayoutEffect(() => {
    const chosen = chosenHere.current;
    if (!layout || layout.selection !== selection) return;
    const { query, range, inContext, showsLogEnd, status } = store.getState();
    const asked = [selection, query, range, inContext];
    const isUnasked = asked.every((each, at) => each === lastAsked.current[at]);
    lastAsked.current = asked;
    // A run that begins renews the search, which must not take the list from the end that it follows.
    if (isUnasked && showsLogEnd && status.isLive) return;
    if (chosen?.entry === selection.entry && chosen.view === view && chosen.searchId === searchId) return;
    chosenHere.current = null;
    if (toRestore.current) list.current?.moveTo(toRestore.current);
    else list.current?.reveal(anchor ?? 0, 'centre');
    toRestore.current = undefined;
  }, [layout?.selection, layout?.version.view, searchId, anchor]);

  const isCurrent = layout?.version === version && layout.selection === selection;
  const hidesEntry = isCurrent && search.isDone && seeksEntry && selection.entry !== null && layout.entryRow === null;
  useLayoutEffect(() => {
    if (hidesEntry) setInContext(true);
  }, [hidesEntry, setInContext]);

  const rows: RowSource<LogRow> | undefined = layout && {
    count: layout.count,
    version: layout.version,
    load: (from, to) => engine.logRows(view, from, to),
  };
  return {
    rows,
    selectedRow: layout?.entryRow ?? null,
    choose({ entry }: LogRow): void {
      chosenHere.current = { entry, view, searchId: search.id };
      selectEntry(entry, { stay: true });
    },
  };
}
