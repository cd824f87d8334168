import { CompareDialog } from '../compare/CompareDialog';
import { TabContext } from '../state/tab';
import { useTabs } from '../state/tabs';
import { Toaster } from '../ui/toast';
import styles from './App.module.css';
import { DropZone } from './DropZone';
import { Palette } from './Palette';
import { Shortcuts } from './Shortcuts';
import { LogFacts, StatusBar } from './StatusBar';
import { TabBar } from './TabBar';
import { TabBody } from './TabBody';
import { Toolbar } from './Toolbar';
import { useAppCommands } from './use-app-commands';
import { Welcome } from './Welcome';

export function App() {
  const tab = useTabs(({ tabs, active }) => tabs.find((each) => each.id === active));
  useAppCommands();
  return (
    <TabContext value={tab?.store ?? null}>
      <div className={styles.app}>
        <header className={styles.top}>
          <TabBar />
          {tab && <Toolbar key={tab.key} />}
        </header>
        <main className={styles.main}>{tab ? <TabBody key={tab.key} /> : <Welcome />}</main>
        <StatusBar>{tab && <LogFacts key={tab.key} />}</StatusBar>
        {tab && <CompareDialog tabKey={tab.key} />}
        <DropZone />
        <Palette />
        <Shortcuts />
        <Toaster />
      </div>
    </TabContext>
  );
}
