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

/** `openedFrom` is the key of the tab on which the dialog was opened. */
export function Compare({ openedFrom, onLeave }: { openedFrom: number; onLeave(): void }) {
  const store = useTabStore();
  const run = useTab((tab) => tab.run);
  const name = useTab((tab) => tab.info.name);
  const { sides, isWaiting } = useSides();
  const [chosen, setChosen] = useState<[before: string | undefined, after: string | undefined]>();

  const current = sides.find((side) => side.tab.store === store && side.run === run);
  const picked = chosen?.map((id) => sides.find((side) => side.id === id));
  // A log that is opened from here is meant for the one that the user came from.
  const isOpenedHere = current?.tab.key !== openedFrom;
  const offered = isOpenedHere ? sides.filter((side) => side.tab.key === openedFrom) : sides;
  const obvious = current && obviousPair(offered, current);
  const [before, after] = picked?.[1] ? picked : (obvious ?? [undefined, current]);
  const openAnother = () => bridge.openDialog();

  if (!after || (!before && (isWaiting || sides.length === 1))) {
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

  const openReply: OpenReply = (side, change) => {
    const { tab, run } = side === 'before' ? before! : after;
    onLeave();
    activateTab(tab.id);
    revealExchange(tab.store.getState().actions, run, change[side]!);
  };

  return (
    <>
      <div className={styles.pickers}>
        <SidePicker
          label="Before"
          sides={before ? sides : sides.filter((side) => side !== after)}
          chosen={before}
          onChoose={(id) => setChosen([id, id === after.id ? before?.id : after.id])}
        />
        <Button
          aria-label="Swap runs"
          title="Swap runs"
          disabled={!before}
          onClick={() => setChosen([after.id, before?.id])}
        >
          <ArrowLeftRight size={14} />
        </Button>
        <SidePicker
          label="After"
          sides={sides}
          chosen={after}
          onChoose={(id) => setChosen([id === before?.id ? after.id : before?.id, id])}
        />
        <Button onClick={openAnother}>Open another log…</Button>
      </div>
      {before ? (
        <>
          <Versions before={before} after={after} />
          <Differences key={`${before.id} ${after.id}`} sides={{ before, after }} onOpenReply={openReply} />
        </>
      ) : (
        <EmptyNote title="Choose the run to compare with">
          None of the other open runs is a close match. The best is a whole log of the same command on the same
          configuration, from when it worked.
        </EmptyNote>
      )}
    </>
  );
}
