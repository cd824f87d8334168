import { useLayoutEffect, useState } from 'react';
import { bridge } from '../state/bridge';
import { toast } from '../ui/toast';
import styles from './DropZone.module.css';

const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes('Files') ?? false;
const reportFailure = (error: Error) => toast(error.message, 'danger');

function openPasted({ target, clipboardData }: ClipboardEvent): void {
  if (!clipboardData || (target instanceof Element && target.closest('input, dialog'))) return;
  const text = clipboardData.getData('text/plain');
  if (clipboardData.files.length > 0) bridge.openDropped([...clipboardData.files]).catch(reportFailure);
  else if (text.trim()) bridge.openText(text).catch(reportFailure);
  else toast('The clipboard holds no text.');
}

/** Opens files that are dropped anywhere on the window, and whatever is pasted outside a field. */
export function DropZone() {
  // Entering a child comes before leaving its parent, so only a count tells when the drag has left the window.
  const [depth, setDepth] = useState(0);
  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    function drop(event: DragEvent): void {
      if (!hasFiles(event)) return;
      event.preventDefault();
      setDepth(0);
      bridge.openDropped([...event.dataTransfer!.files]).catch(reportFailure);
    }
    addEventListener('dragenter', (event) => hasFiles(event) && setDepth((count) => count + 1), { signal });
    addEventListener('dragleave', () => setDepth((count) => Math.max(0, count - 1)), { signal });
    addEventListener('dragover', (event) => hasFiles(event) && event.preventDefault(), { signal });
    addEventListener('drop', drop, { signal });
    document.addEventListener('paste', openPasted, { signal });
    return () => listening.abort();
  }, []);

  if (depth === 0) return null;
  return (
    <div className={styles.drop}>
      <p>Drop to open</p>
    </div>
  );
}
