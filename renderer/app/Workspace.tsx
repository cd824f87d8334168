import { type ReactNode, useState } from 'react';
import { flushSync } from 'react-dom';
import { isCrash } from '#shared/diagnosis/finding';
import { useCallExports } from '../calls/use-call-exports';
import { ExportDialog } from '../export/ExportDialog';
import { Goroutines } from '../goroutines/Goroutines';
import { useCommand } from '../state/commands';
import { useTab } from '../state/tab';
import { Timeline } from '../timeline/Timeline';
import { Guarded } from '../ui/Guarded';
import { Split } from '../ui/Split';
import { Verdict } from '../verdict/Verdict';
import { LowerPanes } from './LowerPanes';
import { focusPane, usePaneFocus } from './pane-focus';
import styles from './Workspace.module.css';

/** The verdict on top, the timeline beside the goroutines of any crash, the log below. */
export function Workspace() {
  const foremost = useTab(({ status }) => status.provisional ?? status.failures[0]);
  const hasCrash = foremost !== undefined && isCrash(foremost);
  const [isEnlarged, setEnlarged] = useState(false);
  const uncover = () => flushSync(() => setEnlarged(false));
  useCommand('toggle-enlarged', () => setEnlarged(!isEnlarged));
  useCallExports();
  return (
    <>
      <UpperPane name="verdict">
        <Verdict />
      </UpperPane>
      <Split id="rows" label="Resize the lower pane" orientation="vertical" share={55} isCovered={isEnlarged}>
        <Split id="columns" label="Resize the goroutines" orientation="horizontal" share={59}>
          <UpperPane name="timeline" uncover={uncover}>
            <Timeline />
          </UpperPane>
          {hasCrash && (
            <UpperPane name="goroutines" uncover={uncover}>
              <Goroutines />
            </UpperPane>
          )}
        </Split>
        <LowerPanes isEnlarged={isEnlarged} />
      </Split>
      <Guarded name="The bug report">
        <ExportDialog />
      </Guarded>
    </>
  );
}

const TITLES = { verdict: 'Verdict', timeline: 'Timeline', goroutines: 'Goroutines' };

interface UpperPaneProps {
  name: keyof typeof TITLES;
  /** Takes the enlarged lower pane off it, so that it can have the focus. */
  uncover?(): void;
  children: ReactNode;
}

function UpperPane({ name, uncover, children }: UpperPaneProps) {
  const ref = usePaneFocus();
  useCommand(`show-${name}`, () => {
    uncover?.();
    focusPane(ref.current!);
  });
  return (
    <section ref={ref} tabIndex={-1} aria-label={TITLES[name]} className={styles[name]}>
      <Guarded name={`The ${name}`}>{children}</Guarded>
    </section>
  );
}
