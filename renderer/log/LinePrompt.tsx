import type { FormEvent } from 'react';
import { formatCount } from '#shared/text/format';
import { runCommand } from '../state/commands';
import { useTab, useTabStore } from '../state/tab';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { toast } from '../ui/toast';
import styles from './LinePrompt.module.css';

export function LinePrompt({ onClose }: { onClose(): void }) {
  const { engine, actions } = useTabStore().getState();
  const lineCount = useTab((tab) => tab.status.lineCount);

  async function go(event: FormEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    const line = Math.max(1, Number(String(new FormData(event.currentTarget).get('line')).replace(/\D/g, '')));
    onClose();
    const { entry, start, isShown } = await engine.findLine(line);
    actions.selectEntry(entry);
    runCommand('show-log');
    if (line > lineCount) toast(`The log ends at line ${formatCount(lineCount)}`);
    else if (!isShown) {
      const why = 'it is a repeat, or a wrapper’s own text';
      toast(`Line ${formatCount(line)} is not shown: ${why}. This is line ${formatCount(start)}.`, 'notice');
    }
  }

  return (
    <Dialog title="Go to line" size="prompt" onClose={onClose}>
      <form className={styles.prompt} onSubmit={go}>
        <label>
          Go to line
          <input
            data-autofocus
            name="line"
            required
            autoComplete="off"
            pattern="\s*\d[\d,._ ]*"
            title="A line number"
            placeholder={`1 to ${formatCount(lineCount)}`}
          />
        </label>
        <Button type="submit" variant="primary">
          Go
        </Button>
      </form>
    </Dialog>
  );
}
