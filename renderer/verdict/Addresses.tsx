import { type ComponentProps, useRef } from 'react';
import { parseAddress } from '#shared/calls/address';
import { formatCount } from '#shared/text/format';
import { inert } from '#shared/text/inert';
import { useTabStore } from '../state/tab';
import { Button } from '../ui/Button';
import { CopyButton } from '../ui/CopyButton';
import { Popover } from '../ui/Popover';
import { toast } from '../ui/toast';
import { useSize } from '../ui/use-size';
import { VirtualList } from '../ui/VirtualList';
import styles from './Addresses.module.css';

interface Item {
  address: string;
  before?: string;
  after?: string;
}

const PIXELS_PER_CHARACTER = 7.2;
/** Kept free for "and 12 more". */
const LINK_WIDTH = 100;
const GAP_CHARACTERS = 4;
const ROW_HEIGHT = 24;
const ROWS_IN_VIEW = 12;

/** The first few resources in a line, and the rest a click away. */
export function AddressRow({ label, items }: { label: string; items: Item[] }) {
  const row = useRef<HTMLDivElement>(null);
  const shown = fitInRow(items, (useSize(row).width - LINK_WIDTH) / PIXELS_PER_CHARACTER);
  const show = useShowAddress();
  return (
    <div ref={row} className={styles.row}>
      <ul aria-label={label} className={styles.inline}>
        {shown.map(({ item, short }) => (
          <li key={itemText(item)}>
            <button type="button" title={inert(itemText(item))} onClick={() => show(item.address)}>
              <ItemText item={short} />
            </button>
          </li>
        ))}
      </ul>
      {items.length > shown.length && (
        <AddressPopover
          label={label}
          items={items}
          trigger={(props) => (
            <Button variant="link" {...props}>
              and {formatCount(items.length - shown.length)} more
            </Button>
          )}
        />
      )}
    </div>
  );
}

/** Instances of one block differ only in their keys, so after the first only the name and key are shown. */
function fitInRow(items: Item[], characters: number): { item: Item; short: Item }[] {
  const shown: { item: Item; short: Item }[] = [];
  let room = characters;
  for (const item of items) {
    const { name, key } = parseAddress(item.address) ?? {};
    const block = key && item.address.slice(0, -key.length - 1);
    const short =
      block && shown.at(-1)?.item.address.startsWith(block) ? { ...item, address: `…${name}[${key}]` } : item;
    room -= itemText(short).length + GAP_CHARACTERS;
    if (room < 0 && shown.length > 0) break;
    shown.push({ item, short });
  }
  return shown;
}

interface AddressPopoverProps extends Pick<ComponentProps<typeof Popover>, 'label' | 'trigger'> {
  items: Item[];
}

/** All the resources, as a list to choose from or to copy. */
export function AddressPopover({ label, items, trigger }: AddressPopoverProps) {
  return (
    <Popover label={label} className={styles.wide} trigger={trigger}>
      {(close) => <AddressList label={label} items={items} onChoose={close} />}
    </Popover>
  );
}

function AddressList({ label, items, onChoose }: { label: string; items: Item[]; onChoose(): void }) {
  const show = useShowAddress();
  const longest = items.reduce((length, item) => Math.max(length, itemText(item).length), 30);
  const size = { height: Math.min(items.length, ROWS_IN_VIEW) * ROW_HEIGHT, width: `${longest + 6}ch` };
  function choose({ address }: Item): void {
    onChoose();
    void show(address);
  }
  return (
    <>
      <div className={styles.addressList} style={size}>
        <VirtualList
          label={label}
          role="listbox"
          rows={items}
          rowHeight={ROW_HEIGHT}
          renderRow={(item) => <ItemText item={item} />}
          rowProps={(item) => ({ className: styles.addressOption, onClick: () => choose(item) })}
          onActivate={choose}
        />
      </div>
      <div className={styles.footer}>
        <CopyButton text={() => inert(items.map(itemText).join('\n'))}>Copy list</CopyButton>
      </div>
    </>
  );
}

function ItemText({ item: { address, before, after } }: { item: Item }) {
  return (
    <span className={styles.item}>
      {before && <span>{before} </span>}
      <code>{inert(address)}</code>
      {after && <b> {inert(after)}</b>}
    </span>
  );
}

const itemText = ({ address, before, after }: Item) => [before, address, after].filter(Boolean).join(' ');

/** Selects the resource's call, and goes to the line that reports its error, or else to the failure. */
function useShowAddress(): (address: string) => Promise<void> {
  const store = useTabStore();
  return async (address) => {
    const { engine, run, status, failure, actions } = store.getState();
    const call = await engine.failedCallOf(address, run);
    const shown = status.failures[failure ?? 0];
    // The likeliest suspect is ranked by the likeliest call, so that call is its evidence.
    if (!call && shown?.suspectsRanked && shown.suspectAddresses[0] === address)
      return actions.selectFailure(failure ?? 0);
    const entry = (await engine.errorEntryOf(run, address)) ?? shown?.entry;
    if (!call)
      toast('No call is proven to be this resource’s, so none is selected. Its bar may show only its type.', 'notice');
    // With no call of its own, the query of the one that was selected would seem to be this resource's.
    actions.selectCall(call && { run, call: call.index, requestId: call.requestId });
    if (entry !== undefined) actions.selectEntry(entry);
  };
}
