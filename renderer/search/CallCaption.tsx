import { inert } from '#shared/text/inert';
import { callTitle } from '#shared/timeline/wording';
import { useTab } from '../state/tab';
import { useEngine } from '../state/use-engine';
import styles from './QueryBar.module.css';

/** Says in words which call `call:ID` stands for, as an id or a number tells a reader nothing. */
export function CallCaption({ id }: { id: string }) {
  const run = useTab((tab) => tab.run);
  const answer = useEngine(async (engine) => ({ id, call: await engine.callOfId(id, run) }), [id, run]);
  const call = answer?.id === id && answer.call;
  return call && <span className={styles.caption}>entries of {inert(callTitle(call))}</span>;
}
