import { lazy, Suspense, useState } from 'react';
import { useCommand } from '../state/commands';
import { useTabStore } from '../state/tab';
import { isReading } from '../state/tab-state';
import { toast } from '../ui/toast';

const BundleDialog = lazy(async () => ({ default: (await import('./BundleDialog')).BundleDialog }));

export function ExportDialog() {
  const store = useTabStore();
  const [isOpen, setOpen] = useState(false);
  useCommand('export-bundle', () => {
    const { status } = store.getState();
    if (isReading(status)) toast('The log is still being read.');
    else if (status.entryCount === 0) toast('There is nothing in this log to report.');
    else setOpen(true);
  });
  return <Suspense>{isOpen && <BundleDialog onClose={() => setOpen(false)} />}</Suspense>;
}
