import { useLogHealth } from '../state/health';
import { TabContext } from '../state/tab';
import type { TabStore } from '../state/tab-store';
import { Guarded } from '../ui/Guarded';
import { HealthDot } from './HealthDot';

/** The mark of any open log, which need not be the active one. */
export function TabHealth({ store }: { store: TabStore }) {
  return (
    <TabContext value={store}>
      <Guarded name="The mark" isSilent>
        <LogHealth />
      </Guarded>
    </TabContext>
  );
}

function LogHealth() {
  return <HealthDot health={useLogHealth()} />;
}
