import { app, Menu, type MenuItemConstructorOptions } from 'electron';
import { COMMANDS, type Command, type CommandId, ZOOM_KEYS } from '#shared/commands';
import { menuLabel } from './menu-label';
import { openFiles } from './opening';
import { notifyPage } from './page';
import { clearRecentFiles, MAX_RECENT_FILES } from './recent-files';
import { storeChanges, stored } from './store';
import { showWindow } from './window';

type Item = MenuItemConstructorOptions;

const IS_MAC = process.platform === 'darwin';
const SEPARATOR: Item = { type: 'separator' };
const onMac = (...items: Item[]) => (IS_MAC ? items : []);
const elsewhere = (...items: Item[]) => (IS_MAC ? [] : items);

/**
 * The page handles the keys, and a command must not run twice. Windows and Linux only show an unregistered
 * accelerator. macOS always registers it, but gives the menu only keys that the page did not `preventDefault`.
 */
function commandItems(menu: Command['menu']): Item[] {
  return (Object.entries(COMMANDS) as [CommandId, Command][])
    .filter(([, command]) => command.menu === menu)
    .flatMap(([id, { label, keys, startsGroup }]) => {
      const item: Item = {
        id,
        label,
        accelerator: keys,
        registerAccelerator: false,
        type: isTicked(id) === undefined ? 'normal' : 'checkbox',
        click() {
          showWindow();
          notifyPage('command', id);
          // Electron has moved the tick, but the page decides whether the setting changes.
          refresh(Menu.getApplicationMenu()!);
        },
      };
      return startsGroup ? [SEPARATOR, item] : [item];
    });
}

/** For the commands that choose a setting: whether it is the one in force. */
function isTicked(id: string): boolean | undefined {
  const { theme, timeStyle, wrap } = stored().settings;
  if (id === 'toggle-wrap') return wrap;
  if (id.startsWith('theme-')) return id === `theme-${theme}`;
  if (id.startsWith('time-')) return id === `time-${timeStyle}`;
}

function recentMenu(): Item {
  const slots = Array.from({ length: MAX_RECENT_FILES }, (_, position) => ({
    label: '',
    click() {
      openFiles(stored().recentFiles.slice(position, position + 1));
      showWindow();
    },
  }));
  const clear = { id: 'clear-recent', label: 'Clear Recent Files', click: clearRecentFiles };
  return { id: 'recent', label: 'Open Recent', submenu: [...slots, SEPARATOR, clear] };
}

const roles = (...names: Item['role'][]): Item[] => names.map((role) => ({ role }));

function template(): Item[] {
  const file = commandItems('File').toSpliced(1, 0, recentMenu());
  return [
    ...onMac({ role: 'appMenu' }),
    { label: '&File', submenu: [...file, ...elsewhere(SEPARATOR, { role: 'quit' })] },
    {
      label: '&Edit',
      submenu: [
        ...roles('undo', 'redo'),
        SEPARATOR,
        ...roles('cut', 'copy', 'paste', 'selectAll'),
        SEPARATOR,
        ...commandItems('Edit'),
      ],
    },
    {
      label: '&View',
      submenu: [
        ...commandItems('View'),
        SEPARATOR,
        ...Object.entries(ZOOM_KEYS).map(([role, accelerator]) => ({ role, accelerator }) as Item),
        SEPARATOR,
        { role: 'togglefullscreen' },
      ],
    },
    { label: '&Go', submenu: commandItems('Go') },
    ...onMac({ role: 'windowMenu' }),
    { label: '&Help', role: 'help', submenu: [...commandItems('Help'), ...elsewhere(SEPARATOR, { role: 'about' })] },
  ];
}

/** Changes the one menu in place, because Electron never frees an application menu that has been replaced. */
function refresh(menu: Menu) {
  for (const id of Object.keys(COMMANDS)) {
    const ticked = isTicked(id);
    if (ticked !== undefined) menu.getMenuItemById(id)!.checked = ticked;
  }
  const { recentFiles } = stored();
  const recent = menu.getMenuItemById('recent')!;
  recent.enabled = recentFiles.length > 0;
  for (const [position, slot] of recent.submenu!.items.slice(0, MAX_RECENT_FILES).entries()) {
    slot.visible = position < recentFiles.length;
    slot.label = menuLabel(recentFiles[position] ?? '');
  }
  Menu.setApplicationMenu(menu);
}

export function installMenu() {
  app.setAboutPanelOptions({ applicationName: app.name, applicationVersion: app.getVersion() });
  const menu = Menu.buildFromTemplate(template());
  refresh(menu);
  storeChanges.on('change', () => refresh(menu));
}
