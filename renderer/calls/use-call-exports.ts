import { bridge } from '../state/bridge';
import { useCommand } from '../state/commands';
import { useTabStore } from '../state/tab';
import { isReading } from '../state/tab-state';
import { toast } from '../ui/toast';

const ENDINGS = { csv: 'calls.csv', trace: 'trace.json' };

/** Handles the menu's two ways to save the calls of all runs. */
export function useCallExports(): void {
  const store = useTabStore();

  async function save(format: keyof typeof ENDINGS): Promise<void> {
    const { engine, info, status } = store.getState();
    if (isReading(status)) return toast('The log is still being read.');
    try {
      const name = `${info.name.replace(/(\.\w{1,4})+$/, '')}-${ENDINGS[format]}`;
      const result = await bridge.saveFile(name, await engine.exportCalls(format));
      if (result.outcome === 'saved') toast(`Saved ${result.name} in ${result.folder}. It is not redacted.`, 'notice');
      if (result.outcome === 'failed') toast(result.message, 'danger');
    } catch (error) {
      toast(`The calls could not be exported: ${(error as Error).message}`, 'danger');
    }
  }

  useCommand('export-csv', () => save('csv'));
  useCommand('export-trace', () => save('trace'));
}
