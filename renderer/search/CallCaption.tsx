import { KEYS } from '#shared/search/terms';
import { inert } from '#shared/text/inert';
import { callTitle } from '#shared/timeline/wording';
import { useTab } from '../state/tab';
import { useEngine } from '../state/use-engine';
import styles from './QueryBar.module.css';

/** Says in words which call the query of a selection stands for, as an id or a number tells a reader nothing. */
export function CallCaption({ id }: { id: string }) {
  const selected = useTab((tab) => tab.selection.call);
  const call = useEngine((engine) => selected && engine.placedCall(selected.run, selected.call), [selected]);
  if (!call || !KEYS.call(id).test(call)) return null;
  return <span className={styles.caption}>the selected call, {inert(callTitle(call))}</span>;
}
