import { useIsReading, useTab } from '../state/tab';
import { CommandButton } from '../ui/CommandButton';
import { MemberPicker } from './MemberPicker';
import { RunPicker } from './RunPicker';

export function Toolbar() {
  const hasEntries = useTab((tab) => !tab.death && tab.status.entryCount > 0);
  const isReading = useIsReading();
  return (
    <>
      <MemberPicker />
      {hasEntries && (
        <>
          <RunPicker />
          <CommandButton variant="plain" disabled={isReading} command="compare">
            Compare…
          </CommandButton>
          <CommandButton variant="primary" disabled={isReading} command="export-bundle">
            Export bug report
          </CommandButton>
        </>
      )}
    </>
  );
}
