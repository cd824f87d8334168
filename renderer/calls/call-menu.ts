import type { Call } from '#shared/calls/call';
import { quoteValue } from '#shared/search/query';
import type { Pane } from '../state/tab-state';
import type { TabStore } from '../state/tab-store';
import { copyText } from '../ui/clipboard';
import { showContextMenu } from '../ui/context-menu';

/** Selects a call and brings up a pane that is narrowed to it, whatever the query was. */
export function openCall(store: TabStore, run: number, call: Call, pane: Pane): void {
  const { actions } = store.getState();
  actions.setQuery('');
  actions.selectCall({ run, call: call.index, requestId: call.requestId });
  actions.showPane(pane);
}

export function showCallMenu(store: TabStore, run: number, call: Call): Promise<void> {
  const { actions, status } = store.getState();
  const { address, requestId, resourceType, start, end } = call;
  return showContextMenu([
    ['Show Log Entries', () => openCall(store, run, call, 'log')],
    ['Show HTTP Exchanges', () => openCall(store, run, call, 'http')],
    address !== null && ['Filter to This Resource', () => actions.setQuery(`addr:${quoteValue(address)}`)],
    resourceType !== null && ['Filter to This Type', () => actions.setQuery(`type:${quoteValue(resourceType)}`)],
    status.runs[run]?.axis === 'time' && [
      'Filter to This Time',
      () => {
        actions.setQuery('');
        actions.setRange({ start, end });
      },
    ],
    address !== null && ['Copy Address', () => copyText(address)],
    requestId !== null && ['Copy Request ID', () => copyText(requestId)],
  ]);
}
