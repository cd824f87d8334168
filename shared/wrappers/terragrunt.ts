import { isLandmark } from './landmarks';
import { isStandardError, isToolOutput, LOG_MARK, parseTerragruntLine, type TerragruntLine } from './terragrunt-line';
import { REPLAY_HEADING, ReplaySurvey } from './terragrunt-replays';
import { type Line, type Lines, lineByLine, type SignedRewrite } from './wrapper';

const DAY_MS = 86_400_000;

export const terragrunt: SignedRewrite = {
  name: 'Terragrunt',
  needsWholeLog: true,
  isShownBy(text) {
    const line = parseTerragruntLine(text);
    if (!line) return REPLAY_HEADING.test(text);
    return isToolOutput(line) && (line.time !== '' || isLandmark(line.message));
  },
  *undo(logged) {
    const lines = () => lineByLine(spreadReplay)(logged);
    const survey = new ReplaySurvey();
    for (const batch of lines()) {
      for (const { text } of batch) survey.add(text);
      yield [];
    }
    survey.end();
    const unwrapped = unwrap(lines, survey);
    yield* survey.units.size > 1 ? withUnitHeadings(unwrapped) : unwrapped;
  },
};

/** In JSON a replay is all in one record. */
function spreadReplay(text: string): string | string[] {
  const line = text.startsWith('{') && text.includes('* Failed to execute') ? parseTerragruntLine(text) : null;
  return line && !isToolOutput(line) ? line.message.split('\n') : text;
}

/** Units often share addresses, so each gets a heading that makes it a run of its own. */
function* withUnitHeadings(batches: Iterable<Line[]>): Iterable<Line[]> {
  const headed = new Set<string>();
  for (const batch of batches) {
    yield batch.flatMap((line) => {
      if (line.unit === undefined || headed.has(line.unit)) return line;
      headed.add(line.unit);
      return [{ ...line, text: `# Terragrunt unit ${line.unit}` }, line];
    });
  }
}

function* unwrap(lines: Lines, { replays, replaced, stamp }: ReplaySurvey): Iterable<Line[]> {
  const restoreHeader = headerRestorer(stamp);
  let position = -1;
  let nextReplay = 0;
  // A line that names no unit goes with the one above it.
  let unit: string | undefined;
  for (const batch of lines()) {
    const kept: Line[] = [];
    for (const { text, number } of batch) {
      position++;
      if (replays[nextReplay]?.to === position) nextReplay++;
      const replay = replays[nextReplay];
      if (replay && position >= replay.from) {
        unit = replay.unit || unit;
        if (replay.isWanted) kept.push({ text: text.slice(replay.indent.length), number, unit });
        continue;
      }
      const line = parseTerragruntLine(text);
      unit = line?.unit ?? unit;
      if (!line || !isToolOutput(line)) {
        kept.push({ text, number, unit });
        continue;
      }
      const copies = replaced.get(line.unit ?? '') ?? [];
      while (copies[0] && copies[0].to <= position) copies.shift();
      if (copies[0] && copies[0].from <= position && isStandardError(line)) continue;
      const output = line.message.startsWith(LOG_MARK) ? restoreHeader(line) : line.message;
      for (const part of output.replace(/\n$/, '').split('\n')) kept.push({ text: part, number, unit });
    }
    yield kept;
  }
}

/** Terragrunt moves a record's time and level into its own prefix, and drops the date. With no date, there is no time. */
function headerRestorer(stamp: string | undefined): (line: TerragruntLine) => string {
  const zone = /(?:Z|[+-][\d:]{4,5})$/.exec(stamp ?? '')?.[0];
  let midnight = Date.parse(stamp?.slice(0, 10) ?? '');
  let lastHour = 0;
  return ({ time, level, message }) => {
    const record = `${`[${level}]`.padEnd(7)} ${message.slice(LOG_MARK.length)}`;
    if (time.includes('T')) return `${time} ${record}`;
    if (time === '' || Number.isNaN(midnight)) return record;
    const hour = Number(time.slice(0, 2));
    if (hour < lastHour - 12) midnight += DAY_MS;
    lastHour = hour;
    return `${new Date(midnight).toISOString().slice(0, 11)}${time}${zone} ${record}`;
  };
}
