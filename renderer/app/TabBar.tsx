import { Plus, X } from 'lucide-react';
import { type KeyboardEvent, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { useStore } from 'zustand';
import { inert } from '#shared/text/inert';
import { bridge } from '../state/bridge';
import { activateTab, closeTab, type OpenTab, useTabs } from '../state/tabs';
import { copyText } from '../ui/clipboard';
import { showContextMenu } from '../ui/context-menu';
import { chooseTabByKey } from '../ui/tab-keys';
import { useSize } from '../ui/use-size';
import styles from './TabBar.module.css';
import { TabHealth } from './TabHealth';
import { TabPicker } from './TabPicker';

const MIDDLE_BUTTON = 1;

export function TabBar() {
  const isEmpty = useTabs(({ tabs }) => tabs.length === 0);
  return isEmpty ? <span className={styles.brand}>Faultline</span> : <Tabs />;
}

function Tabs() {
  const { tabs, active } = useTabs();
  const strip = useRef<HTMLDivElement>(null);
  const { width } = useSize(strip);
  const [clipped, setClipped] = useState({ left: false, right: false });
  function findClipped(): void {
    const { scrollLeft, scrollWidth, clientWidth } = strip.current!;
    setClipped({ left: scrollLeft > 1, right: scrollLeft + clientWidth < scrollWidth - 1 });
  }
  useLayoutEffect(findClipped, [width, tabs, active]);

  return (
    <div className={styles.bar}>
      <div
        ref={strip}
        role="tablist"
        aria-label="Open logs"
        className={styles.tabs}
        data-clips-left={clipped.left}
        data-clips-right={clipped.right}
        onScroll={findClipped}
        onKeyDown={chooseTabByKey}
        onWheel={(event) => event.currentTarget.scrollBy(event.deltaY, 0)}
      >
        {tabs.map((tab) => (
          <Tab key={tab.id} tab={tab} isActive={tab.id === active} isTabStop={tab.id === (active ?? tabs[0]!.id)} />
        ))}
      </div>
      {(clipped.left || clipped.right) && <TabPicker />}
      <button
        type="button"
        aria-label="Open another log"
        title="Open another log"
        aria-current={active === null}
        className={styles.add}
        onClick={() => activateTab(null)}
      >
        <Plus size={14} />
      </button>
    </div>
  );
}

function Tab({ tab: { id, store }, isActive, isTabStop }: { tab: OpenTab; isActive: boolean; isTabStop: boolean }) {
  const { name, path } = useStore(store, (tab) => tab.info);
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!isActive) return;
    const tab = ref.current!;
    // The strip narrows after a tab opens, when the toolbar gains its buttons.
    const observer = new ResizeObserver(() => tab.scrollIntoView({ inline: 'nearest', block: 'nearest' }));
    observer.observe(tab.parentElement!);
    document.title = `${inert(name)} – Faultline`;
    return () => {
      observer.disconnect();
      document.title = 'Faultline';
    };
  }, [isActive, name]);

  function onKeyDown({ key }: KeyboardEvent): void {
    if (key === 'Enter' || key === ' ') activateTab(id);
    if (key !== 'Delete') return;
    const { nextElementSibling, previousElementSibling } = ref.current!;
    ((nextElementSibling ?? previousElementSibling) as HTMLElement | null)?.focus();
    closeTab(id);
  }

  function showMenu(): void {
    const others = useTabs.getState().tabs.filter((tab) => tab.id !== id);
    void showContextMenu([
      ['Reload', () => bridge.reloadTab(id)],
      path !== null && ['Copy Path', () => copyText(path)],
      ['Close', () => closeTab(id)],
      others.length > 0 && ['Close Others', () => others.map((tab) => closeTab(tab.id))],
    ]);
  }

  return (
    <div
      ref={ref}
      role="tab"
      aria-selected={isActive}
      tabIndex={isTabStop ? 0 : -1}
      title={inert(path ?? name)}
      className={styles.tab}
      onClick={() => activateTab(id)}
      onAuxClick={(event) => event.button === MIDDLE_BUTTON && closeTab(id)}
      onKeyDown={onKeyDown}
      onContextMenu={(event) => {
        event.preventDefault();
        showMenu();
      }}
    >
      <TabHealth store={store} />
      <span className={styles.name}>{inert(name)}</span>
      {/* A tab may hold no control, so this is for the pointer only. Delete and the Close Tab command do the same. */}
      <span
        aria-hidden
        title="Close tab"
        className={styles.close}
        onClick={(event) => {
          event.stopPropagation();
          closeTab(id);
        }}
      >
        <X size={13} />
      </span>
    </div>
  );
}
