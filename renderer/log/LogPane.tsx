import { type CSSProperties, type KeyboardEvent, useRef } from 'react';
import type { LogRow } from '#shared/api/rows';
import { matchesKeys } from '../state/keys';
import { useSettings } from '../state/settings';
import { useTab, useTabStore } from '../state/tab';
import { useTimeFormat } from '../state/use-time-format';
import { classes } from '../ui/classes';
import { VirtualList, type VirtualListHandle } from '../ui/VirtualList';
import { AddressNote } from './AddressNote';
import styles from './Log.module.css';
import { LogLine } from './LogLine';
import { NoEntries } from './NoEntries';
import { useLogRows, useLogView } from './use-log-rows';
import { usePlace } from './use-place';
import { useRowMenu } from './use-row-menu';

const ROW_HEIGHT = 20;

export function LogPane() {
  const list = useRef<VirtualListHandle>(null);
  const store = useTabStore();
  const view = useLogView();
  const { expanded, toggle, firstPlace } = usePlace(list);
  const { rows, selectedRow, choose } = useLogRows(view, list, firstPlace);
  const { showMenu, copyRows } = useRowMenu(view);
  const formatTime = useTimeFormat();
  const wrap = useSettings((settings) => settings.wrap);
  const isLive = useTab((tab) => tab.status.isLive);
  const hasRecords = useTab((tab) => tab.status.finestLevel !== 'none');
  const digits = useTab((tab) => String(tab.status.lineCount).length);

  if (!rows) return null;
  if (rows.count === 0) return <NoEntries />;

  function onRowKeyDown(event: KeyboardEvent, { entry, hasDetail }: LogRow, index: number): void {
    const opposite = expanded.has(entry) ? 'ArrowLeft' : 'ArrowRight';
    if (hasDetail && [opposite, 'Enter', ' '].includes(event.key)) toggle(entry);
    else if (matchesKeys(event.nativeEvent, 'CmdOrCtrl+C') && !getSelection()?.toString())
      void copyRows(index, index + 1);
    else return;
    event.preventDefault();
  }

  return (
    <>
      <div
        className={classes(styles.log, wrap && styles.wraps, !hasRecords && styles.consoleOnly)}
        style={{ '--line-width': `${digits}ch` } as CSSProperties}
      >
        <VirtualList
          ref={list}
          role="treegrid"
          label="Log entries"
          rows={rows}
          rowHeight={ROW_HEIGHT}
          selected={selectedRow}
          followsEnd={isLive}
          onEndShown={(showsLogEnd) => store.setState({ showsLogEnd })}
          rowProps={(row) => ({
            className: classes(styles.row, row.isFailure && styles.failure, row.isHit && styles.hit),
            'aria-expanded': row.hasDetail ? expanded.has(row.entry) : undefined,
          })}
          renderRow={(row) => (
            <LogLine
              row={row}
              isExpanded={row.hasDetail && expanded.has(row.entry)}
              onToggle={toggle}
              formatTime={formatTime}
            />
          )}
          onSelect={choose}
          onRowKeyDown={onRowKeyDown}
          onRowMenu={(row, index) => showMenu(row, index, rows.count)}
        />
      </div>
      <AddressNote />
    </>
  );
}
