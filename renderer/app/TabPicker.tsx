import { ChevronDown } from 'lucide-react';
import { inert } from '#shared/text/inert';
import { activateTab, type OpenTab, useTabs } from '../state/tabs';
import { Picker } from '../ui/Picker';
import { Popover } from '../ui/Popover';
import pickers from './pickers.module.css';
import styles from './TabBar.module.css';
import { TabHealth } from './TabHealth';

const nameOf = ({ store }: OpenTab) => inert(store.getState().info.name);

/** Every open log by its whole name, for when the strip cannot hold them all. */
export function TabPicker() {
  const { tabs, active } = useTabs();
  return (
    <Popover
      label="All open logs"
      className={pickers.popover}
      trigger={(props) => (
        <button type="button" className={styles.all} {...props}>
          {tabs.length} logs
          <ChevronDown size={14} />
        </button>
      )}
    >
      {(close) => (
        <Picker
          label="Log"
          placeholder="Filter by name"
          items={tabs}
          current={tabs.findIndex(({ id }) => id === active)}
          textOf={nameOf}
          renderItem={(tab) => (
            <>
              <TabHealth key={tab.key} store={tab.store} />
              <span className={pickers.name}>{nameOf(tab)}</span>
            </>
          )}
          onPick={({ id }) => {
            activateTab(id);
            close();
          }}
        />
      )}
    </Popover>
  );
}
