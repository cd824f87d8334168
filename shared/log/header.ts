import { type ByteWindow, detached, EMPTY_WINDOW, repeats } from '../text/bytes';
import { matchesAt } from '../text/match';
import { LEVEL_TAG, STAMP } from '../wrappers/landmarks';
import { CLOSE_BRACKET, DOT, isDigit, OPEN_BRACE, OPEN_BRACKET, SPACE, ZERO } from './ascii';
import { FORMS, LEVELS } from './entry';
import { jsonValueAt, jsonValueEnd } from './json-line';
import { Clock } from './time';

export const CONSOLE = FORMS.indexOf('console');
const TEXT = FORMS.indexOf('text');
export const LEGACY = FORMS.indexOf('legacy');
export const JSON_FORM = FORMS.indexOf('json');

const TEXT_HEADER = new RegExp(`${STAMP} (?=${LEVEL_TAG})`, 'y');
const LEGACY_HEADER = /\d{4}\/\d\d\/\d\d \d\d:\d\d:\d\d(?:\.\d+)? /y;
const BARE_LEVEL = new RegExp(LEVEL_TAG, 'y');
const LOGGER_END = String.raw`(?=: |:?[ \r]*(?:\n|$))`;
// Core's own prefixes, such as `GRPCProvider:`, look like logger names but are message text.
const LOGGER = new RegExp(
  String.raw`(?:provider|plugin|provisioner|unmanaged(?:-plugin)?|sdk|cloud|stacks)(?:\.[\w.+~-]+)?${LOGGER_END}`,
  'y',
);
/** Up to Terraform 0.6, a plugin's lines stand under the bare name of its program. */
const PROGRAM_LOGGER = new RegExp(String.raw`terraform-provider-[\w.+~-]+${LOGGER_END}`, 'y');
const SECOND_LENGTH = '2025-03-04T10:00:00.'.length;
const INFO = LEVELS.indexOf('info');

const LEVEL_BY_INITIAL = new Uint8Array(128).fill(INFO);
for (const [code, name] of LEVELS.entries()) {
  LEVEL_BY_INITIAL[name.charCodeAt(0)] = code;
  LEVEL_BY_INITIAL[name.toUpperCase().charCodeAt(0)] = code;
}

/** By a level's initial, the four bytes of its tag that follow the first two letters, as one number. */
const TAG_ENDINGS = new Int32Array(256);
for (const tag of ['TRACE]', 'DEBUG]', 'ERROR]', 'INFO] ', 'WARN] ']) {
  TAG_ENDINGS[tag.charCodeAt(0)] = [...tag.slice(2)].reduce((word, char) => (word << 8) | char.charCodeAt(0), 0);
}

function isLevelTag(bytes: DataView, at: number): boolean {
  const ending = TAG_ENDINGS[bytes.getUint8(at + 1)];
  return ending !== 0 && bytes.getInt32(at + 3) === ending;
}

/** What the first line of a record says before its message. */
export class HeaderFields {
  form = CONSOLE;
  level = 0;
  time = Number.NaN;
  logger = '';
  /** The message's first line. In JSON it is still escaped. */
  messageStart = 0;
  messageEnd = 0;
}

/** Reads the head of a record into its fields. One instance serves many lines, so that the scan allocates nothing. */
export class Header extends HeaderFields {
  readonly clock = new Clock();

  // Most lines repeat the second and the logger of an earlier one, and seeing that is far cheaper than parsing them.
  private window = EMPTY_WINDOW;
  private stampAt = -1;
  private stampLength = 0;
  private stampSecond = Number.NaN;
  private loggerAt = -1;
  private lastLogger = '';

  /** Gives the window that the next lines are in, which lets repeats be recognised. */
  beginWindow(window: ByteWindow): void {
    this.window = window;
    this.stampAt = -1;
    this.loggerAt = -1;
  }

  /** Whether the line from `start` to `end` opens a record. If not, the fields are left as they were. */
  read(text: string, start: number, end: number): boolean {
    const first = text.charCodeAt(start);
    if (first === OPEN_BRACE) return this.readJson(text, start, end);
    if (first === OPEN_BRACKET) {
      if (!matchesAt(BARE_LEVEL, text, start)) return false;
      this.time = Number.NaN;
      return this.readText(TEXT, text, start, end);
    }
    if (!isDigit(first)) return false;
    if (this.repeatsStamp(start)) return this.readText(TEXT, text, start + this.stampLength, end);
    const isText = matchesAt(TEXT_HEADER, text, start);
    if (!isText && !matchesAt(LEGACY_HEADER, text, start)) return false;
    this.time = this.clock.read(text, start);
    if (isText) {
      this.stampAt = start;
      this.stampLength = TEXT_HEADER.lastIndex - start;
      this.stampSecond = this.time - (this.time % 1000);
      return this.readText(TEXT, text, TEXT_HEADER.lastIndex, end);
    }
    if (matchesAt(BARE_LEVEL, text, LEGACY_HEADER.lastIndex))
      return this.readText(LEGACY, text, LEGACY_HEADER.lastIndex, end);
    this.form = LEGACY;
    this.level = INFO;
    return this.readLogger(text, LEGACY_HEADER.lastIndex, end);
  }

  /** Whether the line has the last parsed timestamp but for its milliseconds, and then a level tag. If so, sets the time. */
  private repeatsStamp(start: number): boolean {
    const { window, stampAt, stampLength } = this;
    const { bytes } = window;
    if (stampAt < 0 || start + stampLength + 8 > window.text.length) return false;
    if (!repeats(window, start, stampAt, SECOND_LENGTH) || bytes.getUint8(start + SECOND_LENGTH - 1) !== DOT)
      return false;
    let milliseconds = 0;
    let at = SECOND_LENGTH;
    for (; at < SECOND_LENGTH + 3; at++) {
      const code = bytes.getUint8(start + at);
      if (!isDigit(code)) return false;
      milliseconds = milliseconds * 10 + code - ZERO;
    }
    for (; at <= stampLength; at++) if (bytes.getUint8(start + at) !== bytes.getUint8(stampAt + at)) return false;
    if (!isLevelTag(bytes, start + stampLength)) return false;
    this.time = this.stampSecond + milliseconds;
    return true;
  }

  private readText(form: number, text: string, tagAt: number, end: number): true {
    this.form = form;
    this.level = LEVEL_BY_INITIAL[text.charCodeAt(tagAt + 1)]!;
    let at = tagAt + '[INFO]'.length;
    const isShortTag = text.charCodeAt(at - 1) === CLOSE_BRACKET;
    while (text.charCodeAt(at - 1) !== CLOSE_BRACKET) at++;
    if (text.charCodeAt(at) === SPACE) at++;
    // A short tag is padded to the length of the others. Terraform 0.11 did that within the brackets.
    if (isShortTag && text.charCodeAt(at) === SPACE) at++;
    return this.readLogger(text, at, end);
  }

  private readLogger(text: string, at: number, end: number): true {
    const first = text[at];
    const mayBeProgram = this.form === LEGACY && first === 't';
    const pattern = mayBeProgram ? PROGRAM_LOGGER : LOGGER;
    const mayBeLogger = mayBeProgram || first === 'p' || first === 's' || first === 'u' || first === 'c';
    this.messageEnd = end;
    const { window, lastLogger, loggerAt } = this;
    if (mayBeLogger && loggerAt >= 0 && repeats(window, at, loggerAt, lastLogger.length + 2)) {
      this.logger = lastLogger;
      this.messageStart = at + lastLogger.length + 2;
    } else if (mayBeLogger && matchesAt(pattern, text, at)) {
      this.setLogger(text.slice(at, pattern.lastIndex));
      this.messageStart = Math.min(pattern.lastIndex + 2, end);
      if (text.startsWith(': ', pattern.lastIndex)) this.loggerAt = at;
    } else {
      this.logger = '';
      this.messageStart = at;
    }
    return true;
  }

  private readJson(text: string, start: number, end: number): boolean {
    const line = text.slice(start, end);
    const levelAt = jsonValueAt(line, '@level');
    const messageAt = levelAt < 0 ? -1 : jsonValueAt(line, '@message');
    if (messageAt < 0) return false;
    const moduleAt = jsonValueAt(line, '@module');
    const timeAt = jsonValueAt(line, '@timestamp');
    this.form = JSON_FORM;
    this.level = LEVEL_BY_INITIAL[line.charCodeAt(levelAt)] ?? INFO;
    this.time = timeAt < 0 ? Number.NaN : this.clock.read(line, timeAt);
    if (moduleAt < 0) this.logger = '';
    else this.setLogger(line.slice(moduleAt, jsonValueEnd(line, moduleAt)));
    this.messageStart = start + messageAt;
    this.messageEnd = start + jsonValueEnd(line, messageAt);
    return true;
  }

  /** Keeps one string for a run of equal names, which makes later comparisons a pointer check. */
  private setLogger(name: string): void {
    if (name !== this.lastLogger) this.lastLogger = detached(name);
    this.loggerAt = -1;
    this.logger = this.lastLogger;
  }
}
