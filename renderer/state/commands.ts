import { useEffectEvent, useLayoutEffect } from 'react';
import { COMMANDS, type Command, type CommandId } from '#shared/commands';
import { bridge } from './bridge';
import { matchesKeys } from './keys';

const handlers = new Map<CommandId, () => void>();

export const ALL_COMMANDS = Object.entries(COMMANDS) as [CommandId, Command][];

export const canRun = (id: CommandId) => handlers.has(id);
export const runCommand = (id: CommandId) => handlers.get(id)?.();

/** Handles a command from the menu, the palette or its keys for as long as the component is mounted. */
export function useCommand(id: CommandId, handler: () => unknown): void {
  const handle = useEffectEvent(handler);
  // Before the paint, so that what is on screen already answers its keys.
  useLayoutEffect(() => {
    const run = () => void handle();
    handlers.set(id, run);
    return () => {
      if (handlers.get(id) === run) handlers.delete(id);
    };
  }, [id]);
}

export function listenForCommands(): void {
  const runUnlessModal = (id: CommandId) => document.querySelector('dialog:modal') ?? runCommand(id);
  bridge.onCommand((id) => void runUnlessModal(id));
  window.addEventListener('keydown', (event) => {
    const [id] = ALL_COMMANDS.find(([, { keys }]) => keys && matchesKeys(event, keys)) ?? [];
    // On a Mac, Alt with a letter types a character.
    if (!id || (event.altKey && bridge.platform === 'darwin' && event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    runUnlessModal(id);
  });
}
