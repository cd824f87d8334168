#!/usr/bin/env node
import { Command, Option } from 'commander';
import { statOf } from '#engine/stat-of';
import { workersFor } from '#engine/threads/pool';
import { version } from '../../package.json';
import { warn } from './output';

const UNREADABLE = 2;

const program = new Command('faultline')
  .description('Find the call that crashed a Terraform or OpenTofu provider.')
  .version(version)
  .helpCommand(true)
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : UNREADABLE));

function logCommand(name: string, description: string): Command {
  return program
    .command(name)
    .description(description)
    .argument('<file>', 'a log, a paste or an archive; - is standard input')
    .option('--member <name>', 'the member of a zip to read')
    .hook('preAction', ({ args: [file] }) => void workersFor(statOf(file!)?.size ?? 0));
}

// Each command is loaded when it runs, which keeps the others' libraries out of its start-up.
program.argument('[files...]', 'logs to open in the app').action(async (files) =>
  (await import('./launch')).run(
    files,
    program.commands.map((command) => command.name()),
  ),
);

logCommand('summary', 'print the verdict')
  .option('--json', 'print it as JSON')
  .addOption(new Option('--fail-on <what>', 'exit 1 when the log holds one').choices(['crash', 'error']))
  .action(async (file, options) => (await import('./summary')).run(file, options));

logCommand('calls', 'print every gRPC call')
  .addOption(new Option('--json', 'as a JSON object per line').conflicts(['csv', 'trace']))
  .addOption(new Option('--csv', 'as CSV').conflicts('trace'))
  .option('--trace', 'as a Chrome trace, which Perfetto opens')
  .action(async (file, options) => (await import('./calls')).run(file, options));

logCommand('search', 'print the entries that match a query')
  .argument('<query>', 'such as: level:>=warn "timed out" -retry')
  .option('--count', 'print only how many there are')
  // A query may begin with a minus.
  .allowUnknownOption()
  .action(async (file, query, options) => (await import('./search')).run(file, query, options));

logCommand('bundle', 'write a trimmed, redacted bug report')
  .option('-o, --output <zip>', 'where to write it')
  .option('--force', 'replace a file that is already there')
  .option('--hide <word>', 'hide this word too; may be repeated', (word, words: string[]) => [...words, word], [])
  .option('--alias-names', 'hide resource names too')
  .action(async (file, options) => (await import('./bundle')).run(file, options));

// A reader such as `head` may close the pipe once it has enough.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') warn(error.message);
  process.exit(error.code === 'EPIPE' ? undefined : UNREADABLE);
});

program.parseAsync().catch((error: Error) => {
  warn(error.message);
  process.exitCode = UNREADABLE;
});
