import { lazy, Suspense, useState } from 'react';
import { useCommand } from '../state/commands';
import { Dialog } from '../ui/Dialog';
import { Guarded } from '../ui/Guarded';

const Compare = lazy(async () => ({ default: (await import('./Compare')).Compare }));

/** It stays open when the active tab changes, as it does when a second log is opened from here. */
export function CompareDialog({ tabKey }: { tabKey: number }) {
  const [openedFrom, setOpenedFrom] = useState<number | null>(null);
  useCommand('compare', () => setOpenedFrom(tabKey));
  if (openedFrom === null) return null;
  const close = () => setOpenedFrom(null);
  return (
    <Dialog title="Compare runs" size="large" onClose={close}>
      <Guarded key={tabKey} name="The comparison">
        <Suspense>
          <Compare openedFrom={openedFrom} onLeave={close} />
        </Suspense>
      </Guarded>
    </Dialog>
  );
}
