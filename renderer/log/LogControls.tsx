import { ChevronDown, ChevronUp } from 'lucide-react';
import { formatCount, plural } from '#shared/text/format';
import { useSettings } from '../state/settings';
import { useTab } from '../state/tab';
import { hasTypedQuery } from '../state/tab-state';
import { useEngine } from '../state/use-engine';
import { CommandButton } from '../ui/CommandButton';
import styles from './LogControls.module.css';
import { useLogView } from './use-log-rows';

/** Beside the query: how much of the log it lets through, and how that is shown. */
export function LogControls() {
  const search = useTab((tab) => tab.search);
  const total = useTab((tab) => tab.status.entryCount);
  const isTyped = useTab(hasTypedQuery);
  const wrap = useSettings((settings) => settings.wrap);
  const view = useLogView();
  // One call's list may hold its crash as well as the hits.
  const listed = useEngine(
    async (engine) => ({ search, ...(await engine.logLayout({ ...view, inContext: false }, null, null)) }),
    [view, search],
  );
  const count = listed?.search === search ? listed.count : search.count;
  return (
    <div className={styles.controls}>
      <span className={styles.count} aria-live={isTyped && search.isDone ? 'polite' : 'off'}>
        {search.isFiltering && `${formatCount(count)}${search.isDone ? '' : '+'} of `}
        {plural(total, 'entry', 'entries')}
      </span>
      {search.isFiltering && isTyped && (
        <>
          <CommandButton aria-label="Previous hit" command="previous-hit">
            <ChevronUp size={14} />
          </CommandButton>
          <CommandButton aria-label="Next hit" command="next-hit">
            <ChevronDown size={14} />
          </CommandButton>
        </>
      )}
      {search.isFiltering && (
        <CommandButton aria-pressed={view.inContext} command="toggle-context">
          In context
        </CommandButton>
      )}
      <CommandButton aria-pressed={wrap} command="toggle-wrap">
        Wrap
      </CommandButton>
    </div>
  );
}
