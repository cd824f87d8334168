import { ChevronsDownUp, ChevronsUpDown, ListFilter } from 'lucide-react';
import { useState } from 'react';
import type { GoroutineTreeSize, GoroutineView } from '#shared/api/goroutines';
import { formatCount, plural } from '#shared/text/format';
import { useFailure, useTab } from '../state/tab';
import { toggled } from '../state/toggled';
import { useEngine } from '../state/use-engine';
import { Button } from '../ui/Button';
import { CopyButton } from '../ui/CopyButton';
import { EmptyNote } from '../ui/EmptyNote';
import { PaneHeader } from '../ui/PaneHeader';
import styles from './Goroutines.module.css';
import { GoroutineTree } from './GoroutineTree';
import { NoTrace } from './NoTrace';

type Folding = Omit<GoroutineView, 'failure'>;

const AS_OPENED: Folding = { filter: '', base: 'default', toggled: [] };

const FOLD_ALL = [
  { base: 'expanded', label: 'Expand all', Icon: ChevronsUpDown },
  { base: 'collapsed', label: 'Collapse all', Icon: ChevronsDownUp },
] as const;

export function Goroutines() {
  const failure = useFailure();
  const index = useTab((tab) => tab.failure);
  if (failure?.goroutines && index !== null) return <Trace key={failure.entry} failure={index} />;
  return (
    <>
      <PaneHeader title="Goroutines" />
      <NoTrace />
    </>
  );
}

function Trace({ failure }: { failure: number }) {
  const engine = useTab((tab) => tab.engine);
  const [folding, setFolding] = useState(AS_OPENED);
  const [isFiltering, setFiltering] = useState(false);
  // The view comes back with its size, so that rows are never asked for under another view's count.
  const tree = useEngine(async () => {
    const view = { ...folding, failure };
    const size = await engine.goroutineTree(view);
    return size && { view, size };
  }, [folding, failure]);

  function toggle(key: string): void {
    setFolding((now) => ({ ...now, toggled: [...toggled(now.toggled, key)] }));
  }

  function toggleFilter(): void {
    setFiltering(!isFiltering);
    if (folding.filter) setFolding(AS_OPENED);
  }

  return (
    <div className={styles.pane}>
      <PaneHeader title="Goroutines" note={tree && sizeNote(tree.size)}>
        <Button
          variant="quiet"
          aria-label="Filter goroutines"
          title="Filter"
          aria-pressed={isFiltering}
          onClick={toggleFilter}
        >
          <ListFilter size={14} />
        </Button>
        {FOLD_ALL.map(({ base, label, Icon }) => (
          <Button
            key={base}
            variant="quiet"
            aria-label={label}
            title={label}
            onClick={() => setFolding({ ...folding, base, toggled: [] })}
          >
            <Icon size={14} className={styles.narrowOnly} />
            <span className={styles.wideOnly}>{label}</span>
          </Button>
        ))}
        <CopyButton text={() => engine.goroutineText({ ...folding, failure })} />
      </PaneHeader>
      {isFiltering && (
        <input
          // biome-ignore lint/a11y/noAutofocus: the user has just asked for this field
          autoFocus
          className={styles.filter}
          aria-label="Function, file, state or goroutine number"
          placeholder="Function, file, state or goroutine number"
          spellCheck={false}
          value={folding.filter}
          onChange={(event) => setFolding({ ...AS_OPENED, filter: event.target.value })}
          onKeyDown={(event) => event.key === 'Escape' && setFolding(AS_OPENED)}
        />
      )}
      {tree?.size.rows === 0 && <EmptyNote title="No goroutine matches the filter" />}
      {tree && tree.size.rows > 0 && <GoroutineTree view={tree.view} count={tree.size.rows} onToggle={toggle} />}
    </div>
  );
}

function sizeNote({ goroutines, groups, matching }: GoroutineTreeSize): string {
  if (matching < goroutines) return `${formatCount(matching)} of ${formatCount(goroutines)}`;
  if (goroutines === 1) return '';
  return groups < goroutines ? `${formatCount(goroutines)} in ${plural(groups, 'group')}` : formatCount(goroutines);
}
