import { useEffect, useState } from 'react';
import { formatCount } from '#shared/text/format';
import type { Engine } from '../state/engine';
import { useTab } from '../state/tab';
import { isReading } from '../state/tab-state';
import { useEngine } from '../state/use-engine';
import { classes } from '../ui/classes';
import { Guarded } from '../ui/Guarded';
import styles from './LowerPanes.module.css';

export type Counter = (engine: Engine, run: number) => Promise<number>;

/** Counting in a large log keeps the engine busy, so the verdict, the timeline and the first rows go first. */
const HEAD_START_MS = 200;

/** The number beside a pane's name. */
export function PaneCount({ counter }: { counter: Counter }) {
  const isQuiet = useTab(({ status, search }) => !isReading(status) && search.isDone);
  const [isDue, setDue] = useState(false);
  useEffect(() => {
    const timer = isQuiet ? setTimeout(() => setDue(true), HEAD_START_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isQuiet]);
  return (
    isDue && (
      <Guarded name="The count" isSilent>
        <Count counter={counter} />
      </Guarded>
    )
  );
}

function Count({ counter }: { counter: Counter }) {
  const run = useTab((tab) => tab.run);
  const count = useEngine((engine) => counter(engine, run), [run]);
  return (
    count !== undefined && <span className={classes(styles.count, 'wide-window-only')}> {formatCount(count)}</span>
  );
}
