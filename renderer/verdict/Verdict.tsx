import { CircleAlert, CircleStop, GitCompareArrows, type LucideIcon, OctagonX, Unplug } from 'lucide-react';
import type { FailureKind } from '#shared/diagnosis/failure';
import { useFailure, useTab } from '../state/tab';
import { FailureDetails } from './FailureDetails';
import { FailurePager } from './FailurePager';
import { FailureTitle } from './FailureTitle';
import { RunTotals } from './RunTotals';
import { type Tone, useRunState } from './use-run-state';
import styles from './Verdict.module.css';

const LOOKS: Record<FailureKind, { tone: Tone; Icon: LucideIcon }> = {
  panic: { tone: 'danger', Icon: OctagonX },
  fatal: { tone: 'danger', Icon: OctagonX },
  signal: { tone: 'danger', Icon: OctagonX },
  died: { tone: 'danger', Icon: Unplug },
  inconsistent: { tone: 'danger', Icon: GitCompareArrows },
  error: { tone: 'danger', Icon: CircleAlert },
  interrupted: { tone: 'warning', Icon: CircleStop },
};

/** A log that opens replaces whatever had the focus, which would leave the keyboard and a screen reader nowhere. */
function takeLostFocus(heading: HTMLElement | null): void {
  if (document.activeElement === document.body) heading?.focus({ focusVisible: false });
}

/** The answer: what failed and how that is known, or as much as can be said of a run with no failure. */
export function Verdict() {
  const settled = useFailure();
  const provisional = useTab((tab) => tab.status.provisional);
  const failure = settled ?? provisional;
  const state = useRunState(!failure);
  const { tone, Icon } = failure ? LOOKS[failure.kind] : state;

  // The heading's container never remounts, so a screen reader hears each new verdict.
  return (
    <div className={styles.verdict} data-tone={tone}>
      <Icon size={18} className={styles.icon} />
      <div className={styles.lines}>
        <div className={styles.top}>
          <div aria-live="polite" aria-atomic className={styles.title}>
            <h1 ref={takeLostFocus} tabIndex={-1}>
              {failure ? <FailureTitle failure={failure} isProvisional={!settled} /> : state.title}
            </h1>
          </div>
          <FailurePager />
        </div>
        {failure ? (
          <FailureDetails key={failure.entry} failure={failure} isProvisional={!settled} />
        ) : (
          <RunTotals state={state} />
        )}
      </div>
    </div>
  );
}
