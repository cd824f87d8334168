import { type DependencyList, useEffect, useRef, useState } from 'react';
import type { Engine } from './engine';
import { useTab } from './tab';

type Question<T> = (engine: Engine) => Promise<T> | T;

/**
 * The engine's latest answer, or undefined before the first. It is asked again when `deps` or the log change, and the
 * earlier answer stays until the next arrives. One question is under way at a time, so a drag cannot queue up work.
 * An error goes to the pane's error boundary.
 */
export function useEngine<T>(question: Question<T>, deps: DependencyList): T | undefined {
  const engine = useTab((tab) => tab.engine);
  const revision = useTab((tab) => tab.status.revision);
  const [outcome, setOutcome] = useState<{ answer?: T; error?: unknown }>({});
  const queue = useRef<{ isBusy: boolean; waiting: Question<T> | null }>({ isBusy: false, waiting: null }).current;

  async function askWaiting(): Promise<void> {
    queue.isBusy = true;
    while (queue.waiting) {
      const ask = queue.waiting;
      queue.waiting = null;
      try {
        setOutcome({ answer: await ask(engine) });
      } catch (error) {
        if (!queue.waiting && !engine.$closed) setOutcome({ error });
      }
    }
    queue.isBusy = false;
  }

  useEffect(() => {
    queue.waiting = question;
    if (!queue.isBusy) void askWaiting();
  }, [revision, ...deps]);

  if (outcome.error) throw outcome.error;
  return outcome.answer;
}
