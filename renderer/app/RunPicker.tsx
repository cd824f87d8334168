import { ChevronDown } from 'lucide-react';
import { useMemo } from 'react';
import type { Run } from '#shared/calls/run';
import { formatCount, formatDateTime, formatDuration } from '#shared/text/format';
import { inert } from '#shared/text/inert';
import { foremostFailures, healthOfRun } from '../state/health';
import { useRun, useTab, useTabActions } from '../state/tab';
import { isReading } from '../state/tab-state';
import { useEngine } from '../state/use-engine';
import { Button } from '../ui/Button';
import { classes } from '../ui/classes';
import { Picker } from '../ui/Picker';
import { Popover } from '../ui/Popover';
import tones from '../ui/tones.module.css';
import { HealthDot } from './HealthDot';
import styles from './pickers.module.css';

/** `terraform plan · 1.5.7`, or as much of it as the log tells. */
function describeRun({ tool, command }: Run): string {
  const invocation = [tool && (tool.name === 'opentofu' ? 'tofu' : 'terraform'), command].filter(Boolean).join(' ');
  return inert([invocation, tool?.version].filter(Boolean).join(' · '));
}

export function RunPicker() {
  const run = useRun();
  const count = useTab((tab) => tab.status.runs.length);
  if (!run) return null;
  if (count === 1) return <span className={classes(styles.only, 'wide-window-only')}>{describeRun(run)}</span>;
  const name = describeRun(run);
  return (
    <Popover
      label="Runs"
      className={styles.popover}
      trigger={(props) => (
        <Button {...props}>
          <span>
            Run {formatCount(run.index + 1)} of {formatCount(count)}
            <span className="wide-window-only">{name && ` · ${name}`}</span>
          </span>
          <ChevronDown size={14} />
        </Button>
      )}
    >
      {(close) => <RunList current={run.index} onDone={close} />}
    </Popover>
  );
}

function RunList({ current, onDone }: { current: number; onDone(): void }) {
  const status = useTab((tab) => tab.status);
  const endings = useEngine((engine) => (isReading(status) ? null : engine.runEndings()), [status.phase]);
  const { setRun } = useTabActions();
  const items = useMemo(() => {
    const { runs, zoneMinutes } = status;
    const failures = foremostFailures(status);
    return runs.map((run) => {
      const failure = failures.get(run.index);
      const ending = endings?.[run.index];
      const health = failure || endings ? healthOfRun(failure, ending) : 'reading';
      const trouble = failure?.kind ?? (ending === 'cut-off' ? 'cut off' : '');
      const isTimed = run.axis === 'time' && Number.isFinite(run.start);
      const when = isTimed ? `${formatDateTime(run.start, zoneMinutes)} · ${formatDuration(run.end - run.start)}` : '';
      return { index: run.index, name: describeRun(run), trouble, health, when };
    });
  }, [status, endings]);

  return (
    <Picker
      label="Run"
      placeholder="Filter by number, command, date or outcome"
      items={items}
      current={current}
      textOf={({ index, name, trouble, health, when }) => `run ${index + 1} ${name} ${trouble} ${health} ${when}`}
      renderItem={({ index, name, trouble, health, when }) => (
        <>
          <HealthDot health={health} />
          <b className={styles.number}>Run {formatCount(index + 1)}</b>
          <span className={styles.name}>{name}</span>
          <span className={health === 'crashed' || health === 'failed' ? tones.danger : tones.warning}>{trouble}</span>
          <span className={styles.note}>{when}</span>
        </>
      )}
      onPick={({ index }) => {
        setRun(index);
        onDone();
      }}
    />
  );
}
