import { Keyboard } from 'lucide-react';
import { Fragment, memo, useState } from 'react';
import { NoCalls } from '../calls/NoCalls';
import { runCommand, useCommand } from '../state/commands';
import { useRun, useTab } from '../state/tab';
import { useEngine } from '../state/use-engine';
import { Button } from '../ui/Button';
import { PaneHeader } from '../ui/PaneHeader';
import { Popover } from '../ui/Popover';
import { CONTROLS } from './keys';
import { Lanes, type LanesProps } from './Lanes';
import { Legend } from './Legend';
import { Overview } from './Overview';
import styles from './Timeline.module.css';
import { useViewport } from './use-viewport';

const TITLE = 'gRPC calls';

export function Timeline() {
  const run = useRun();
  const generation = useTab((tab) => tab.status.generation);
  const outline = useEngine((engine) => run && engine.timelineOutline(run.index), [run?.index]);
  const [hasHttpErrors, setHasHttpErrors] = useState(false);

  const isAnswered = !run || outline?.run === run.index;
  if (!run || !outline || !isAnswered || outline.groups.length === 0) {
    return (
      <>
        <PaneHeader title={TITLE} />
        <NoCalls isPending={!isAnswered} />
      </>
    );
  }
  return (
    <>
      <PaneHeader title={TITLE}>
        <Legend outline={outline} hasHttpErrors={hasHttpErrors} />
        <Help />
        <Button small onClick={() => runCommand('fit-timeline')}>
          Fit
        </Button>
      </PaneHeader>
      <Chart key={`${generation} ${run.index}`} run={run} outline={outline} onHttpErrors={setHasHttpErrors} />
    </>
  );
}

function Chart({ run, outline, onHttpErrors }: Omit<LanesProps, 'viewport'>) {
  const viewport = useViewport(outline.extent);
  useCommand('fit-timeline', viewport.fit);
  // A lone trace proves one call, and nothing of the run around it.
  const hasOverview = run.axis === 'time' || outline.groups.length > 1 || outline.groups[0]!.callCount > 1;
  return (
    <>
      {hasOverview && <Overview run={run} outline={outline} viewport={viewport} />}
      <Lanes onHttpErrors={onHttpErrors} run={run} outline={outline} viewport={viewport} />
    </>
  );
}

const Help = memo(function Help() {
  const label = 'Timeline controls';
  return (
    <Popover
      label={label}
      trigger={(props) => (
        <Button variant="quiet" small aria-label={label} title={label} {...props}>
          <Keyboard size={15} />
        </Button>
      )}
    >
      <dl className={styles.help}>
        {CONTROLS.map(([how, what]) => (
          <Fragment key={how}>
            <dt>{what}</dt>
            <dd>{how}</dd>
          </Fragment>
        ))}
      </dl>
    </Popover>
  );
});
