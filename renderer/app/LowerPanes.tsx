import { Maximize2, Minimize2 } from 'lucide-react';
import type { ComponentType } from 'react';
import { flushSync } from 'react-dom';
import { Calls } from '../calls/Calls';
import { Http } from '../http/Http';
import { LogControls } from '../log/LogControls';
import { LogNavigation } from '../log/LogNavigation';
import { LogPane } from '../log/LogPane';
import { Problems } from '../problems/Problems';
import { QueryBar } from '../search/QueryBar';
import { runCommand, useCommand } from '../state/commands';
import { useTab, useTabActions } from '../state/tab';
import type { Pane } from '../state/tab-state';
import { Time } from '../time/Time';
import { CommandButton } from '../ui/CommandButton';
import { Guarded } from '../ui/Guarded';
import { chooseTabByKey } from '../ui/tab-keys';
import styles from './LowerPanes.module.css';
import { type Counter, PaneCount } from './PaneCount';
import { focusPane, usePaneFocus } from './pane-focus';
import { RangeChip } from './RangeChip';

const PANES: Record<Pane, { title: string; Body: ComponentType; counter?: Counter }> = {
  log: { title: 'Log', Body: LogPane },
  calls: { title: 'Calls', Body: Calls, counter: (engine, run) => engine.callCount({ run, narrowing: null }) },
  http: { title: 'HTTP', Body: Http, counter: async (engine, run) => (await engine.httpCounts(run)).total },
  problems: {
    title: 'Problems',
    Body: Problems,
    counter: async (engine, run) => (await engine.problemTotals({ run, filtered: false, open: [] })).allGroups,
  },
  time: { title: 'Time', Body: Time },
};

export function LowerPanes({ isEnlarged }: { isEnlarged: boolean }) {
  const pane = useTab((tab) => tab.pane);
  const { showPane } = useTabActions();
  const body = usePaneFocus();
  const { title, Body } = PANES[pane];

  function goTo(chosen: Pane): void {
    flushSync(() => showPane(chosen));
    focusPane(body.current!);
  }

  /** A table already lists what the query finds. The Time pane does not, so there the hits are shown in the log. */
  function goToHits(isBackwards: boolean): void {
    if (pane === 'log' || pane === 'time') runCommand(isBackwards ? 'previous-hit' : 'next-hit');
    else goTo(pane);
  }

  return (
    <>
      <div className={styles.strip}>
        <div role="tablist" aria-label="Panes" className={styles.tabs} onKeyDown={chooseTabByKey}>
          {(Object.keys(PANES) as Pane[]).map((each) => (
            <PaneTab key={each} pane={each} onCommand={goTo} />
          ))}
        </div>
        <div className={styles.query}>
          <QueryBar onEnter={goToHits} />
        </div>
        <RangeChip />
        {pane === 'log' && (
          <Guarded name="The count" isSilent>
            <LogControls />
          </Guarded>
        )}
        <CommandButton command="toggle-enlarged" aria-label="Enlarge this pane" aria-pressed={isEnlarged}>
          {isEnlarged ? <Minimize2 size={13} /> : <Maximize2 size={13} />}
        </CommandButton>
        <LogNavigation />
      </div>
      <div ref={body} tabIndex={-1} role="tabpanel" aria-label={title} className={styles.body}>
        <Guarded key={pane} name={`The ${title} pane`}>
          <Body />
        </Guarded>
      </div>
    </>
  );
}

function PaneTab({ pane, onCommand }: { pane: Pane; onCommand(pane: Pane): void }) {
  const { title, counter } = PANES[pane];
  const isShown = useTab((tab) => tab.pane === pane);
  const { showPane } = useTabActions();
  useCommand(`show-${pane}`, () => onCommand(pane));
  return (
    <button type="button" role="tab" aria-selected={isShown} tabIndex={isShown ? 0 : -1} onClick={() => showPane(pane)}>
      {title}
      {counter && <PaneCount counter={counter} />}
    </button>
  );
}
