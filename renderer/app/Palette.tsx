import { useState } from 'react';
import { flushSync } from 'react-dom';
import { ALL_COMMANDS, canRun, runCommand, useCommand } from '../state/commands';
import { Dialog } from '../ui/Dialog';
import { Keys } from '../ui/Keys';
import { Picker } from '../ui/Picker';
import styles from './commands.module.css';

export function Palette() {
  const [isOpen, setOpen] = useState(false);
  useCommand('palette', () => setOpen(true));
  if (!isOpen) return null;
  return (
    <Dialog title="Command palette" size="prompt" onClose={() => setOpen(false)}>
      <Picker
        label="Command"
        placeholder="Type a command"
        items={ALL_COMMANDS.filter(([id]) => id !== 'palette' && canRun(id))}
        textOf={([, { label }]) => label}
        renderItem={([, { label, keys }]) => (
          <>
            <span className={styles.label}>{label}</span>
            {keys && <Keys keys={keys} />}
          </>
        )}
        onPick={([id]) => {
          // The palette has to hand focus back before the command can move it.
          flushSync(() => setOpen(false));
          runCommand(id);
        }}
      />
    </Dialog>
  );
}
