import type { OpenLog } from '#engine/open-log';
import { UNKNOWN_RPC } from '#shared/calls/build-calls';
import type { Call } from '#shared/calls/call';
import type { Run } from '#shared/calls/run';
import { inBatches } from '#shared/export/batches';
import { callRecords } from '#shared/export/call-record';
import { chromeTraceLines } from '#shared/export/chrome-trace';
import { csvLines } from '#shared/export/csv';
import { formatClock, formatCount, plural } from '#shared/text/format';
import { callDuration, callSubject, statusWord } from '#shared/timeline/wording';
import { print, withLog } from './output';

interface Options {
  json?: boolean;
  csv?: boolean;
  trace?: boolean;
  member?: string;
}

function* jsonLines(opened: OpenLog): Generator<string> {
  for (const record of callRecords(opened)) yield JSON.stringify(record);
}

const row = (start: string, duration: string, status: string, rpc: string, resource: string) =>
  `${start.padEnd(12)}  ${duration.padStart(12)}  ${status.padEnd(11)}  ${rpc.padEnd(26)}  ${resource}`.trimEnd();

/** Why `summary` may give another number. */
function* countNotes({ callCounts }: Run, calls: Call[]): Generator<string> {
  const unknown = calls.filter(({ rpc }) => rpc === UNKNOWN_RPC).length;
  const unlisted = Object.values(callCounts).reduce((sum, count) => sum + count, 0) - (calls.length - unknown);
  if (unlisted > 0) yield `Core made ${formatCount(unlisted)} more, whose start and end the log does not give.`;
  if (unknown > 0)
    yield `For ${formatCount(unknown)} of these the log gives no RPC, so the summary does not count them.`;
}

function* textLines({ log, analysis }: OpenLog): Generator<string> {
  for (const run of analysis.runs) {
    const calls = analysis.calls(run.index);
    const tool = [run.tool?.name, run.command].filter(Boolean).join(' ');
    if (run.index > 0) yield '';
    yield `Run ${run.index + 1} of ${analysis.runs.length}${tool && `, ${tool}`}: ${plural(calls.length, 'call')}`;
    yield* countNotes(run, calls);
    if (calls.length > 0) yield row('START', 'DURATION', 'STATUS', 'RPC', 'RESOURCE');
    for (const call of calls) {
      yield row(
        run.axis === 'time' ? formatClock(call.start, log.zoneMinutes) : `line ${log.line(call.firstEntry)}`,
        callDuration(call, run.axis) ?? '-',
        statusWord(call.status),
        call.rpc,
        callSubject(call),
      );
    }
  }
}

export function run(file: string, options: Options): Promise<void> {
  const linesOf = options.json ? jsonLines : options.csv ? csvLines : options.trace ? chromeTraceLines : textLines;
  return withLog(file, options, async (opened) => {
    for (const batch of inBatches(linesOf(opened))) await print(batch);
  });
}
