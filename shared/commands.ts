export interface Command {
  label: string;
  menu: 'File' | 'Edit' | 'View' | 'Go' | 'Help';
  /** In Electron's accelerator syntax. The page handles the keys; the menu only shows them. */
  keys?: string;
  /** The menu draws a line above it. */
  startsGroup?: boolean;
}

/** One list for the native menus, the command palette and the shortcut sheet. */
export const COMMANDS = {
  open: { label: 'Open Log…', menu: 'File', keys: 'CmdOrCtrl+O' },
  'open-sample': { label: 'Open Sample Log', menu: 'File' },
  reload: { label: 'Reload Log', menu: 'File', keys: 'CmdOrCtrl+R' },
  'export-bundle': { label: 'Export Bug Report…', menu: 'File', keys: 'CmdOrCtrl+E', startsGroup: true },
  'export-csv': { label: 'Export Calls as CSV…', menu: 'File' },
  'export-trace': { label: 'Export Calls as Chrome Trace…', menu: 'File' },
  compare: { label: 'Compare Runs…', menu: 'File', keys: 'CmdOrCtrl+D', startsGroup: true },
  'close-tab': { label: 'Close Tab', menu: 'File', keys: 'CmdOrCtrl+W', startsGroup: true },
  search: { label: 'Search', menu: 'Edit', keys: 'CmdOrCtrl+F' },
  'go-to-failure': { label: 'Go to Failure', menu: 'Go', keys: 'CmdOrCtrl+J' },
  'next-hit': { label: 'Next Hit', menu: 'Go', keys: 'F3' },
  'previous-hit': { label: 'Previous Hit', menu: 'Go', keys: 'Shift+F3' },
  'next-error': { label: 'Next Error', menu: 'Go', keys: 'F8' },
  'previous-error': { label: 'Previous Error', menu: 'Go', keys: 'Shift+F8' },
  'go-to-line': { label: 'Go to Line…', menu: 'Go', keys: 'CmdOrCtrl+G' },
  'show-log': { label: 'Show Log', menu: 'Go', keys: 'CmdOrCtrl+1', startsGroup: true },
  'show-calls': { label: 'Show Calls', menu: 'Go', keys: 'CmdOrCtrl+2' },
  'show-http': { label: 'Show HTTP', menu: 'Go', keys: 'CmdOrCtrl+3' },
  'show-problems': { label: 'Show Problems', menu: 'Go', keys: 'CmdOrCtrl+4' },
  'show-time': { label: 'Show Time', menu: 'Go', keys: 'CmdOrCtrl+5' },
  'show-timeline': { label: 'Show Timeline', menu: 'Go', keys: 'CmdOrCtrl+6' },
  'show-goroutines': { label: 'Show Goroutines', menu: 'Go', keys: 'CmdOrCtrl+7' },
  'show-verdict': { label: 'Show Verdict', menu: 'Go', keys: 'CmdOrCtrl+8' },
  'next-tab': { label: 'Next Tab', menu: 'Go', keys: 'Ctrl+Tab', startsGroup: true },
  'previous-tab': { label: 'Previous Tab', menu: 'Go', keys: 'Ctrl+Shift+Tab' },
  'fit-timeline': { label: 'Fit Timeline', menu: 'View', keys: 'CmdOrCtrl+0' },
  'toggle-enlarged': { label: 'Enlarge Lower Pane', menu: 'View', keys: 'CmdOrCtrl+L' },
  'toggle-wrap': { label: 'Wrap Log Lines', menu: 'View', keys: 'Alt+Z' },
  'toggle-context': { label: 'Show Hits in Context', menu: 'View', keys: 'Alt+C' },
  'time-logged': { label: 'Time: As Logged', menu: 'View', startsGroup: true },
  'time-local': { label: 'Time: Local', menu: 'View' },
  'time-relative': { label: 'Time: Since the Run Began', menu: 'View' },
  'theme-system': { label: 'Theme: System', menu: 'View', startsGroup: true },
  'theme-light': { label: 'Theme: Light', menu: 'View' },
  'theme-dark': { label: 'Theme: Dark', menu: 'View' },
  palette: { label: 'Command Palette…', menu: 'Help', keys: 'CmdOrCtrl+K' },
  shortcuts: { label: 'Keyboard Shortcuts', menu: 'Help', keys: 'CmdOrCtrl+/' },
} as const satisfies Record<string, Command>;

/** For menu items that Electron runs itself. Its own key to zoom in needs Shift, and that to reset fits the timeline. */
export const ZOOM_KEYS = { zoomIn: 'CmdOrCtrl+=', zoomOut: 'CmdOrCtrl+-', resetZoom: 'CmdOrCtrl+Alt+0' } as const;

export type CommandId = keyof typeof COMMANDS;
