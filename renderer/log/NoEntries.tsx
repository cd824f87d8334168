import { DidYouMean } from '../search/DidYouMean';
import { useTab, useTabActions } from '../state/tab';
import { Button } from '../ui/Button';
import { EmptyNote } from '../ui/EmptyNote';

export function NoEntries() {
  const { isFiltering, isDone } = useTab((tab) => tab.search);
  const hasRange = useTab((tab) => tab.range !== null);
  const { showAll } = useTabActions();
  if (!isFiltering) return <EmptyNote title="Entries appear as they are read" />;
  if (!isDone) return <EmptyNote title="Searching…" />;
  return (
    <EmptyNote title={hasRange ? 'No entry matches in this time range' : 'No entry matches'}>
      <DidYouMean />
      <Button onClick={showAll}>Show the whole log</Button>
    </EmptyNote>
  );
}
