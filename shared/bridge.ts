import type { CommandId } from './commands';

export type TabId = number;

export interface TabInfo {
  id: TabId;
  name: string;
  /** Null for pasted text. */
  path: string | null;
}

export interface Settings {
  theme: 'system' | 'light' | 'dark';
  timeStyle: 'logged' | 'local' | 'relative';
  wrap: boolean;
  /** Pane sizes, by group and pane. */
  layouts: Record<string, Record<string, number>>;
}

export type SaveResult =
  | { outcome: 'saved'; name: string; folder: string }
  | { outcome: 'cancelled' }
  | { outcome: 'failed'; message: string };

/**
 * A port cannot cross the bridge, so the preload posts this to the window with the engine's port in `ports[0]`.
 * It comes again, for the same tab, after a reload or a change of member.
 */
export interface TabMessage {
  kind: 'faultline-tab';
  tab: TabInfo;
}

/** `window.faultline`: all that the page can ask of the main process. `DroppedFile` is the DOM's `File`. */
export interface Bridge<DroppedFile> {
  platform: 'darwin' | 'win32' | 'linux';
  /** The page is listening: tabs may be sent. */
  ready(): Promise<Settings>;
  saveSettings(changes: Partial<Settings>): Promise<void>;

  openDialog(): Promise<void>;
  openDropped(files: DroppedFile[]): Promise<void>;
  openText(text: string): Promise<void>;
  openSample(): Promise<void>;
  recentFiles(): Promise<string[]>;
  /** Only a path from `recentFiles`. */
  openRecent(path: string): Promise<void>;
  reloadTab(id: TabId, member?: string): Promise<void>;
  closeTab(id: TabId): Promise<void>;

  copyText(text: string): Promise<void>;
  /** Only https to a known code host. */
  openLink(url: string): Promise<void>;
  /** Asks where, then writes whole or not at all, and never over an open log. */
  saveFile(suggestedName: string, content: Uint8Array): Promise<SaveResult>;
  /** Resolves to the chosen item's position. */
  contextMenu(labels: string[]): Promise<number | null>;

  onCommand(listener: (command: CommandId) => void): void;
  onEngineDied(listener: (id: TabId, message: string) => void): void;
}
