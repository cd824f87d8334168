import { useState } from 'react';
import { ZOOM_KEYS } from '#shared/commands';
import { ALL_COMMANDS, useCommand } from '../state/commands';
import { Dialog } from '../ui/Dialog';
import { Keys } from '../ui/Keys';
import styles from './commands.module.css';

type Shortcut = [label: string, ...keys: string[]];

const commandsOf = (...menus: string[]): Shortcut[] =>
  ALL_COMMANDS.flatMap(([, { label, menu, keys }]) =>
    keys && menus.includes(menu) ? [[label.replace('…', ''), keys]] : [],
  );

const GROUPS: Record<string, Shortcut[]> = {
  General: commandsOf('File', 'Help'),
  View: [
    ...commandsOf('View'),
    ['Larger, Smaller Text', ZOOM_KEYS.zoomIn, ZOOM_KEYS.zoomOut],
    ['Actual Size', ZOOM_KEYS.resetZoom],
  ],
  'Find and go': commandsOf('Edit', 'Go'),
  Timeline: [
    ['Select a Call', '←', '→', '↑', '↓'],
    ['Zoom to It', 'Enter'],
    ['Zoom In, Out', 'W', 'S'],
    ['Pan', 'A', 'D'],
    ['Filter to the View', 'R'],
  ],
  'Lists and trees': [
    ['Move', '↑', '↓'],
    ['First, Last', 'Home', 'End'],
    ['Fold, Unfold', '←', '→'],
    ['Copy the Log Entry', 'CmdOrCtrl+C'],
  ],
};

export function Shortcuts() {
  const [isOpen, setOpen] = useState(false);
  useCommand('shortcuts', () => setOpen(true));
  if (!isOpen) return null;
  return (
    <Dialog title="Keyboard shortcuts" onClose={() => setOpen(false)}>
      <div className={styles.groups}>
        {Object.entries(GROUPS).map(([title, shortcuts]) => (
          <section key={title}>
            <h3>{title}</h3>
            <dl>
              {shortcuts.map(([label, ...keys]) => (
                <div key={label} className={styles.shortcut}>
                  <dt className={styles.label}>{label}</dt>
                  {keys.map((each) => (
                    <dd key={each}>
                      <Keys keys={each} />
                    </dd>
                  ))}
                </div>
              ))}
            </dl>
          </section>
        ))}
      </div>
    </Dialog>
  );
}
