import { useMemo, useRef } from 'react';
import type { HttpRow, HttpSort } from '#shared/api/http';
import { Matches } from '../search/ShowAll';
import { useTab, useTabActions } from '../state/tab';
import { useEngine } from '../state/use-engine';
import { useKept } from '../state/use-kept';
import { useTimeFormat } from '../state/use-time-format';
import { copyText } from '../ui/clipboard';
import { showContextMenu } from '../ui/context-menu';
import type { VirtualListHandle } from '../ui/VirtualList';
import { VirtualTable } from '../ui/VirtualTable';
import { httpColumns } from './columns';
import { ExchangeDetail } from './ExchangeDetail';
import styles from './Http.module.css';
import { NoExchanges } from './NoExchanges';

export function Http() {
  const engine = useTab((tab) => tab.engine);
  const run = useTab((tab) => tab.run);
  const search = useTab((tab) => tab.search);
  const chosen = useTab((tab) => tab.selection.exchange);
  // A dump that was chosen in the log is marked here too.
  const marked = useTab((tab) => tab.selection.exchange ?? tab.selection.entry);
  const actions = useTabActions();
  const formatTime = useTimeFormat();
  const table = useRef<VirtualListHandle>(null);
  const [sort, setSort] = useKept<HttpSort>('order of exchanges', { key: 'start', descending: false }, 'log');

  const counts = useEngine(() => engine.httpCounts(run), [run, search]);
  const position = useEngine(
    () => (marked === null ? null : engine.httpPosition(run, sort, marked)),
    [run, sort, marked, search],
  );
  const detail = useEngine(() => (chosen === null ? null : engine.httpDetail(run, chosen)), [run, chosen]);
  const version = useMemo(() => ({ counts, sort }), [counts, sort]);
  const shownDetail = chosen === null ? null : detail;

  function closeDetail(): void {
    actions.selectExchange(null);
    table.current?.focus();
  }

  function showMenu({ entry, url, call, requestId }: HttpRow): void {
    void showContextMenu([
      ['Show in Log', () => actions.selectEntry(entry)],
      call !== null && ['Show Only This Call', () => actions.selectCall({ run, call, requestId })],
      url !== null && ['Copy URL', () => copyText(url)],
    ]);
  }

  if (!counts) return <NoExchanges counts={undefined} />;
  return (
    <div className={styles.pane}>
      <div className={styles.list}>
        {counts.shown === 0 ? (
          <NoExchanges counts={counts} />
        ) : (
          <VirtualTable
            ref={table}
            label="HTTP exchanges"
            columns={httpColumns(formatTime, Boolean(shownDetail))}
            rows={{ count: counts.shown, version, load: (from, to) => engine.httpRows(run, sort, from, to) }}
            sort={sort}
            onSort={setSort}
            selected={position}
            onSelect={({ entry }) => actions.selectExchange(entry)}
            onActivate={({ entry }) => actions.selectExchange(entry)}
            onRowKeyDown={({ key }) => key === 'Escape' && closeDetail()}
            onRowMenu={showMenu}
          />
        )}
        <Matches noun="exchange" shown={counts.shown} total={counts.total} />
      </div>
      {shownDetail && <ExchangeDetail detail={shownDetail} onClose={closeDetail} />}
    </div>
  );
}
