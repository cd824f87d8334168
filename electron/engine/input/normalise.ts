import { getOrInsert } from '#shared/collections';
import { lineTooLong, MAX_LINE_BYTES, MAX_LINES, tooManyLines } from '#shared/limits';
import { unwrap } from '#shared/wrappers/unwrap';
import type { Line, Wrapper } from '#shared/wrappers/wrapper';
import { type OpenFile, type PrivateFile, privateFile } from './files';
import type { Job } from './job';
import { LineMap } from './line-map';

/** Where the lines of one Terragrunt unit went in the first copy. */
interface Unit {
  extents: { start: number; end: number }[];
  map: LineMap;
}

/** Writes a copy of a log without its wrappers, and with each unit's lines together. */
export async function normalise(
  source: OpenFile,
  start: number,
  wrappers: Wrapper[],
  job: Job,
): Promise<{ file: OpenFile; map: LineMap; lineCount: number }> {
  const units = new Map<string, Unit>();
  let lineCount = 0;
  function* countedLines(): Generator<Line[]> {
    for (const batch of readLines(source, start, job)) {
      lineCount = Math.max(lineCount, batch.at(-1)?.number ?? 0);
      yield batch;
    }
  }
  const mixed = await privateFile(async (copy) => {
    for (const batch of unwrap(wrappers, countedLines)()) {
      write(batch, units, copy);
      await job.yieldTurn();
    }
  });
  const map = new LineMap();
  for (const unit of units.values()) map.append(unit.map);
  if (units.size <= 1) return { file: mixed, map, lineCount };
  try {
    const file = await privateFile(async (copy) => {
      for (const { start, end } of [...units.values()].flatMap(({ extents }) => extents)) {
        for (const chunk of job.read(mixed, start, end)) copy.append(chunk);
        await job.yieldTurn();
      }
    });
    return { file, map, lineCount };
  } finally {
    mixed.close();
  }
}

function write(batch: Line[], units: Map<string, Unit>, copy: PrivateFile): void {
  const texts = new Map<Unit, string[]>();
  for (const { text, number, unit: name = '' } of batch) {
    const unit = getOrInsert(units, name, () => ({ extents: [], map: new LineMap() }));
    getOrInsert(texts, unit, () => []).push(text);
    unit.map.add(number);
  }
  for (const [unit, lines] of texts) {
    const start = copy.size;
    copy.append(Buffer.from(`${lines.join('\n')}\n`, 'latin1'));
    unit.extents.push({ start, end: copy.size });
  }
}

function* readLines(file: OpenFile, start: number, job: Job): Generator<Line[]> {
  let number = 0;
  let unfinished = '';
  const toLine = (text: string) => ({
    text: text.endsWith('\r') ? text.replace(/\r\r?$/, '') : text,
    number: ++number,
  });
  for (const chunk of job.read(file, start)) {
    const texts = chunk.toString('latin1').split('\n');
    texts[0] = unfinished + texts[0];
    unfinished = texts.pop()!;
    if (unfinished.length > MAX_LINE_BYTES) throw lineTooLong();
    if (number > MAX_LINES) throw tooManyLines();
    yield texts.map(toLine);
  }
  if (unfinished !== '') yield [toLine(unfinished)];
}
