import type { LogRow, LogView } from '#shared/api/rows';
import { plural } from '#shared/text/format';
import { bridge } from '../state/bridge';
import { useTabStore } from '../state/tab';
import { copyText } from '../ui/clipboard';
import { showContextMenu } from '../ui/context-menu';
import { toast } from '../ui/toast';

/** What can be done with a row, from its context menu. */
export function useRowMenu(view: LogView) {
  const store = useTabStore();

  async function copyRows(from: number, to: number): Promise<void> {
    const { text, count } = await store.getState().engine.rowsText(view, from, to);
    if (count === 0) return toast('The entry is too long to copy.', 'danger');
    await bridge.copyText(text);
    const copied = plural(count, 'entry', 'entries');
    toast(count < to - from ? `Copied only the first ${copied}: the rest is too long` : `Copied ${copied}`);
  }

  async function showMenu({ entry, isHttp }: LogRow, index: number, count: number): Promise<void> {
    const { engine, search, actions } = store.getState();
    const selectedText = getSelection()?.toString() ?? '';
    const call = await engine.callOfEntry(entry, null);
    const isNarrowed = search.isFiltering && !view.inContext;
    await showContextMenu([
      selectedText !== '' && ['Copy', () => copyText(selectedText)],
      ['Copy Entry', () => copyRows(index, index + 1)],
      isNarrowed && ['Copy All Listed Entries', () => copyRows(0, count)],
      isNarrowed && [
        'Show in Context',
        () => {
          actions.setInContext(true);
          actions.selectEntry(entry);
        },
      ],
      call !== null && [
        'Show Only This Call',
        () => {
          actions.setQuery('');
          actions.selectCall(call);
        },
      ],
      isHttp && ['Show in HTTP', () => actions.selectExchange(entry)],
    ]);
  }

  return { showMenu, copyRows };
}
