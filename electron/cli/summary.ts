import { isCrash } from '#shared/diagnosis/finding';
import { summarise } from '#shared/diagnosis/summary';
import { summaryText } from '#shared/diagnosis/summary-text';
import { runEnding, runEndings } from '#shared/problems/run-ending';
import { isTrimmed } from '#shared/report/gaps';
import { retriesOf } from '#shared/timing/retries';
import { print, withLog } from './output';

interface SummaryOptions {
  json?: boolean;
  failOn?: 'crash' | 'error';
}

export function run(file: string, options: SummaryOptions): Promise<void> {
  return withLog(file, options, ({ log, analysis }) => {
    const { json, failOn } = options;
    if (failOn && analysis.failures.some((failure) => failOn === 'error' || isCrash(failure))) process.exitCode = 1;
    const shell = process.platform === 'win32' ? 'powershell' : 'bash';
    const endings = runEndings(analysis, (each) => runEnding(log, analysis, each));
    const cutOffRuns = endings.flatMap((ending, index) => (ending === 'cut-off' ? index + 1 : []));
    const retries = retriesOf(
      { log, analysis },
      analysis.runs.filter(({ index }) => endings[index] === 'complete'),
    );
    if (json) return print(JSON.stringify({ ...summarise(analysis), cutOffRuns, retries }, null, 2));
    const hasEnded = endings.every((ending) => ending === 'complete');
    return print(summaryText(analysis, { cutOffRuns, retries, isTrimmed: isTrimmed(log), hasEnded }, shell));
  });
}
