import { ChevronDown, ChevronRight } from 'lucide-react';
import { memo } from 'react';
import type { Run } from '#shared/calls/run';
import { plural, withVersion } from '#shared/text/format';
import { inert } from '#shared/text/inert';
import { AXIS_HEIGHT, HEADING_HEIGHT, headingTop, type PlacedGroup, type Rows } from '#shared/timeline/rows';
import tones from '../ui/tones.module.css';
import styles from './Timeline.module.css';

interface ProvidersProps {
  run: Run;
  rows: Rows;
  scrollTop: number;
  onToggle(provider: string | null): void;
  reveal(top: number, bottom: number): void;
}

function titleOf(run: Run, { provider }: PlacedGroup): string {
  const version = run.providers.find(({ name }) => name === provider)?.version;
  return inert(withVersion(provider ?? 'Unknown provider', version));
}

/** A heading for each provider, which folds its lanes away. It stays in view for as long as they do. */
export const Providers = memo(function Providers({ run, rows, scrollTop, onToggle, reveal }: ProvidersProps) {
  return (
    <div className={styles.providers} style={{ top: AXIS_HEIGHT }}>
      {rows.groups.map((group) => {
        const top = headingTop(group, scrollTop);
        const Chevron = group.isCollapsed ? ChevronRight : ChevronDown;
        const pid = run.exits.find(({ provider }) => provider === group.provider)?.pid;
        return (
          <button
            key={group.provider}
            type="button"
            aria-expanded={!group.isCollapsed}
            style={{ top: top - AXIS_HEIGHT, height: HEADING_HEIGHT }}
            onClick={() => onToggle(group.provider)}
            onFocus={() => reveal(top + scrollTop, top + scrollTop + HEADING_HEIGHT)}
          >
            <Chevron size={12} />
            {titleOf(run, group)}
            <span className={tones.muted}>
              {` · ${plural(group.callCount, 'call')}`}
              {pid ? ` · pid ${pid} exited` : ''}
            </span>
          </button>
        );
      })}
    </div>
  );
});
