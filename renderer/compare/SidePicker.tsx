import { inert } from '#shared/text/inert';
import { healthOfRun } from '../state/health';
import styles from './Compare.module.css';
import type { Side } from './use-sides';

function nameOf({ tab, run, facts: { command }, failure, ending }: Side): string {
  const { info, status } = tab.store.getState();
  const outcome = failure ? `failed (${failure.kind})` : healthOfRun(failure, ending);
  return inert([info.name, status.runs.length > 1 && `run ${run + 1}`, command, outcome].filter(Boolean).join(' · '));
}

interface SidePickerProps {
  label: string;
  sides: Side[];
  chosen: Side | undefined;
  onChoose(id: string): void;
}

export function SidePicker({ label, sides, chosen, onChoose }: SidePickerProps) {
  return (
    <label className={styles.picker}>
      {label}
      <select aria-label={label} value={chosen?.id ?? ''} onChange={({ target }) => onChoose(target.value)}>
        {!chosen && (
          <option value="" disabled>
            Choose a run…
          </option>
        )}
        {sides.map((side) => (
          <option key={side.id} value={side.id}>
            {nameOf(side)}
          </option>
        ))}
      </select>
    </label>
  );
}
