import { ArrowLeftRight } from 'lucide-react';
import { useState } from 'react';
import { obviousPair } from '#shared/compare/pick';
import { inert } from '#shared/text/inert';
import { revealExchange } from '../http/reveal-exchange';
import { bridge } from '../state/bridge';
import { useTab, useTabStore } from '../state/tab';
import { activateTab } from '../state/tabs';
import { Button } from '../ui/Button';
import { EmptyNote } from '../ui/EmptyNote';
import styles from './Compare.module.css';
import { Differences } from './Differences';
import type { OpenReply } from './ReplyCard';
import { SidePicker } from './SidePicker';
import { useSides } from './use-sides';
import { Versions } from './Versions';

export function Compare({ onLeave }: { onLeave(): void }) {
  const store = useTabStore();
  const run = useTab((tab) => tab.run);
  const name = useTab((tab) => tab.info.name);
  const { sides, isWaiting } = useSides();
  const [chosen, setChosen] = useState<[before: string, after: string]>();

  const current = sides.find((side) => side.tab.store === store && side.run === run);
  const picked = chosen?.map((id) => sides.find((side) => side.id === id));
  const [before, after] = picked?.every(Boolean) ? picked : ((current && obviousPair(sides, current)) ?? []);
  const openAnother = () => bridge.openDialog();

  if (!before || !after) {
    if (isWaiting) return <EmptyNote title="Reading the log…" />;
    return (
      <EmptyNote title={current ? 'There is no other run to compare with' : `No run could be read from ${inert(name)}`}>
        <p>
          Open the log of a run that went differently, such as yesterday’s good one, to see which versions, calls and
          API replies changed.
        </p>
        <Button autoFocus variant="primary" onClick={openAnother}>
          Open another log…
        </Button>
      </EmptyNote>
    );
  }

  const pair = { before, after };
  const openReply: OpenReply = (side, change) => {
    const { tab, run } = pair[side];
    onLeave();
    activateTab(tab.id);
    revealExchange(tab.store.getState().actions, run, change[side]!);
  };

  return (
    <>
      <div className={styles.pickers}>
        <SidePicker
          label="Before"
          sides={sides}
          chosen={before}
          onChoose={(id) => setChosen([id, id === after.id ? before.id : after.id])}
        />
        <Button aria-label="Swap runs" title="Swap runs" onClick={() => setChosen([after.id, before.id])}>
          <ArrowLeftRight size={14} />
        </Button>
        <SidePicker
          label="After"
          sides={sides}
          chosen={after}
          onChoose={(id) => setChosen([id === before.id ? after.id : before.id, id])}
        />
        <Button onClick={openAnother}>Open another log…</Button>
      </div>
      <Versions before={before} after={after} />
      <Differences key={`${before.id} ${after.id}`} sides={pair} onOpenReply={openReply} />
    </>
  );
}
