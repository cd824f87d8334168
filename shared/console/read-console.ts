import type { EntryIndex, EntryRange } from '../log/entry';
import type { Log } from '../log/log';
import { readDiagnostics } from './diagnostics';
import type { ConsoleOutput } from './events';
import { consoleStretches } from './lines';
import { noteLine } from './notices';
import { parseProgress } from './progress';
import { noteUiEntry } from './ui-json';

/** Reads the console text and the `-json` output in a range. Each call reads the file again. */
export function readConsole(log: Log, range: EntryRange = { from: 0, to: log.entryCount }): ConsoleOutput {
  const output: ConsoleOutput = {
    diagnostics: [],
    progress: [],
    crashes: [],
    interrupts: [],
    preambles: [],
    tools: [],
    providers: [],
  };
  for (const lines of consoleStretches(log, range)) {
    for (const diagnostic of readDiagnostics(lines)) output.diagnostics.push(diagnostic);
    for (const line of lines) {
      if (line.text === '') continue;
      const progress = line.box === null ? parseProgress(line.text, line.entry) : null;
      if (progress) output.progress.push(progress);
      // The terminal echoes Ctrl-C wherever the cursor stands.
      if (!progress || line.text.includes('^C')) noteLine(line, output);
    }
  }
  for (const { entry } of log.markers(['ui'], range)) noteUiEntry(log.entry(entry), output);

  const { diagnostics, interrupts, preambles, ...others } = output;
  diagnostics.sort((a, b) => a.entries[0]! - b.entries[0]!);
  for (const entries of [interrupts, preambles]) entries.sort((a, b) => a - b);
  for (const events of Object.values<{ entry: EntryIndex }[]>(others)) events.sort((a, b) => a.entry - b.entry);
  return output;
}
