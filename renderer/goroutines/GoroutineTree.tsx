import { useEffect, useMemo, useRef, useState } from 'react';
import type { GoroutineRow, GoroutineView } from '#shared/api/goroutines';
import { inert } from '#shared/text/inert';
import { bridge } from '../state/bridge';
import { useTab, useTabActions } from '../state/tab';
import { classes } from '../ui/classes';
import { copyText } from '../ui/clipboard';
import { showContextMenu } from '../ui/context-menu';
import { VirtualList } from '../ui/VirtualList';
import styles from './Goroutines.module.css';
import { TreeRow } from './TreeRow';

const ROW_HEIGHT = 26;

interface Props {
  view: GoroutineView;
  count: number;
  onToggle(key: string): void;
}

export function GoroutineTree({ view, count, onToggle }: Props) {
  const engine = useTab((tab) => tab.engine);
  const { selectEntry, selectTraceEntry } = useTabActions();
  const { selected, choose } = useSelectedRow(view);
  const rows = useMemo(
    () => ({ count, version: view, load: (from: number, to: number) => engine.goroutineRows(view, from, to) }),
    [engine, view, count],
  );

  function select(row: GoroutineRow, index: number): void {
    choose(index, row.entry);
    selectTraceEntry(row.entry);
  }

  function activate(row: GoroutineRow): void {
    if (row.open !== null) onToggle(row.key);
    else if (row.kind === 'frame' && row.url) void bridge.openLink(row.url);
    else selectEntry(row.entry);
  }

  function showMenu(row: GoroutineRow): void {
    const frame = row.kind === 'frame' && row;
    void showContextMenu([
      ['Show in Log', () => selectEntry(row.entry)],
      frame && ['Copy Frame', () => copyText(inert(frame.full))],
      frame && frame.url !== null && ['Copy Link to Source', () => copyText(frame.url!)],
    ]);
  }

  return (
    <VirtualList
      label="Stacks"
      role="treegrid"
      rows={rows}
      rowHeight={ROW_HEIGHT}
      selected={selected}
      renderRow={(row) => <TreeRow row={row} />}
      rowProps={(row, index) => ({
        'aria-level': row.level,
        'aria-expanded': row.open ?? undefined,
        className: classes(
          styles.row,
          row.level === 1 && index > 0 && styles.top,
          row.kind === 'frame' && row.blamed && styles.blamed,
        ),
        style: { paddingLeft: `calc(var(--gutter) + ${(row.level - 1) * 18}px)` },
        onClick() {
          select(row, index);
          if (row.open !== null) onToggle(row.key);
        },
      })}
      onSelect={select}
      onRowMenu={showMenu}
      onRowKeyDown={(event, row) => {
        const folds = row.open !== null && [' ', row.open ? 'ArrowLeft' : 'ArrowRight'].includes(event.key);
        if (!folds && event.key !== 'Enter') return;
        event.preventDefault();
        activate(row);
      }}
    />
  );
}

/** Follows an entry that was chosen in another pane. Several rows can stand for one entry, so a choice here is kept. */
function useSelectedRow(view: GoroutineView) {
  const engine = useTab((tab) => tab.engine);
  const entry = useTab((tab) => tab.selection.entry);
  const [selected, setSelected] = useState<number | null>(null);
  const chosen = useRef<{ entry: number; layout: string } | null>(null);
  const layout = `${view.base} ${view.filter}`;

  useEffect(() => {
    if (entry === chosen.current?.entry && layout === chosen.current.layout) return;
    chosen.current = null;
    if (entry === null) return setSelected(null);
    let isCurrent = true;
    void engine.goroutineRowOf(view, entry).then((row) => isCurrent && setSelected(row));
    return () => {
      isCurrent = false;
    };
  }, [engine, entry, view, layout]);

  function choose(index: number, rowEntry: number): void {
    chosen.current = { entry: rowEntry, layout };
    setSelected(index);
  }
  return { selected, choose };
}
