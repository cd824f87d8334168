import type { RowsApi } from '#shared/api/rows';
import { entryDetail } from '#shared/rows/detail';
import { logRow } from '#shared/rows/row';
import type { EngineContext, Filter } from '../context';
import { listingOf } from '../rows/listing';
import { stepAmong, stepToError } from '../rows/step';

/** More would stall the window on its way to the clipboard, and whatever it is pasted into. */
const MAX_COPIED_LENGTH = 20_000_000;

function holdsLine({ input, log }: EngineContext, line: number): boolean {
  if (!input.wrapped) return line >= 1 && line <= log.lineCount;
  // Units are sorted apart in the copy, so its lines are in no order.
  for (let copied = 1; copied <= log.lineCount; copied++) if (input.sourceLine(copied) === line) return true;
  return false;
}

export function rowsApi(context: EngineContext): RowsApi {
  const highlighting: Filter['highlighting'] = (build) =>
    context.filter ? context.filter.highlighting(build) : build(null);

  return {
    logLayout(view, entry, ref) {
      const { count, rowOf } = listingOf(context, view);
      const { analysis } = context;
      const call = ref && analysis.runs[ref.run] ? analysis.calls(ref.run)[ref.call] : undefined;
      return { count, entryRow: entry === null ? null : rowOf(entry), callRow: call ? rowOf(call.firstEntry) : null };
    },

    logRows(view, from, to) {
      const { log, filter, analysis } = context;
      const { count, isWhole, entryAt } = listingOf(context, view);
      const failures = new Set(analysis.failures.map((failure) => failure.entry));
      const entries = Array.from({ length: Math.min(to, count) - from }, (_, at) => log.entry(entryAt(from + at)));
      return highlighting((highlight) =>
        entries.map((entry, at) => {
          const isHit = filter?.hasEntry(entry.index) ?? false;
          return logRow(entry, log, {
            isFailure: failures.has(entry.index),
            isHit: isHit && isWhole,
            foldsStack: !isWhole && entryAt(from + at + 1) !== entry.index + 1,
            highlight: isHit ? highlight : null,
          });
        }),
      );
    },

    entryDetail(entry, maxLength) {
      const { log } = context;
      if (entry >= log.entryCount) return { parts: [], omitted: 0 };
      const parsed = log.entry(entry);
      return highlighting((highlight) => entryDetail(parsed, log, maxLength, highlight));
    },

    rowsText(view, from, to) {
      const { count, entryAt } = listingOf(context, view);
      const texts: string[] = [];
      for (let row = from, length = 0; row < Math.min(to, count); row++) {
        const text = context.log.text(entryAt(row));
        length += text.length + 1;
        if (length > MAX_COPIED_LENGTH) break;
        texts.push(text);
      }
      return { text: texts.join('\n'), count: texts.length };
    },

    findLine(line) {
      const entry = context.log.entryAtLine(line);
      const start = context.log.line(entry);
      return { entry, start, isShown: start === line || holdsLine(context, line) };
    },

    stepTo: (kind, entry, step) =>
      kind === 'hit' ? stepAmong(context.filter?.entries ?? [], entry, step) : stepToError(context, entry, step),
  };
}
