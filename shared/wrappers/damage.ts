import { isLandmark, LEVEL_TAG, STAMP } from './landmarks';
import { withoutEscapes, withoutLinks } from './markdown';
import { lineByLine, type Rewrite, type SignedRewrite } from './wrapper';

/** Nobody pastes a longer line by hand, and a cap keeps the patterns cheap. */
const PASTED_LINE_BYTES = 8192;

/** A repair of single lines, which is wanted as soon as one line shows its `sign`. */
function repair(name: string, sign: RegExp, mend: (line: string) => string): SignedRewrite {
  return {
    name,
    isShownBy: (line) => sign.test(line),
    undo: lineByLine((line) => (line.length > PASTED_LINE_BYTES ? line : mend(line))),
  };
}

/** What becomes of the escape character: U+FFFD, its picture, an arrow, a spelling of it, or nothing. */
const LOST_ESCAPE = String.raw`(?:\xef\xbf\xbd|\xe2\x90\x9b|\xe2\x86\x90|\^\[|\\(?:e|033|x1[bB]|u001[bB])|ESC|\?|\x1b)?`;
const COLOUR_REMAINS = new RegExp(String.raw`${LOST_ESCAPE}\[(?:\d{1,2}(?:;\d{1,3}){0,4}m(?!\d+s elapsed)|0K)`, 'g');

export const withoutColourRemains = (line: string): string => line.replace(COLOUR_REMAINS, '');

// biome-ignore lint/suspicious/noControlCharactersInRegex: this looks for a code that lacks its escape character
export const brokenColour = repair('broken colour codes', /(?<!\x1b)\[0m(?!\d+s elapsed)/, withoutColourRemains);

/** A plan may show a real link in a value, so only one in a frame, or one that leads to its own text, is a sign. */
const ADDED_LINK = /(?:\.go:|\(0x|@v\d)[^\]]{0,200}\]\((?:http|mailto)|\[([\w./-]{1,200})\]\(https?:\/\/\1\/?\)/;

export const markdownLinks = repair('Markdown links', ADDED_LINK, withoutLinks);

export const markdownEscapes = repair('Markdown escapes', /\(\\\*\w|[a-z]\\_[a-z]|^goroutine \d+ \\\[/, withoutEscapes);

const ENTITIES: Record<string, string> = {
  quot: '"',
  '#34': '"',
  '#39': "'",
  '#x27': "'",
  lt: '<',
  gt: '>',
  nbsp: ' ',
  amp: '&',
  '#43': '+',
};

export const html = repair(
  'HTML',
  /(?:resource|data|provider) &(?:quot|#34);|\[&(?:quot|#34);|^&gt; |^(?:&nbsp;){2}|^<(?:pre|code)\b[^>]*>.|\]:<br ?\/?>$/,
  (line) =>
    line
      .replace(/<\/?(?:pre|code|br|span|div|p|details|summary)\b[^<>]*>/g, '')
      .replace(/&(quot|#34|#39|#x27|lt|gt|nbsp|amp|#43);/g, (_, name) => ENTITIES[name]!),
);

export const typography = repair(
  'typographic quotes',
  /(?:\[|resource |data |provider )\xe2\x80\x9c|ing(?: state)?\xe2\x80\xa6/,
  (line) => line.replace(/\xe2\x80[\x9c\x9d]/g, '"').replaceAll('\xe2\x80\xa6', '...'),
);

const FAILED_COMMAND = /^(?:\S*[\\/])?(?:terraform|tofu|terragrunt)(?:\.exe)? : /;
const ERROR_RECORD =
  /^(?:At .*:\d+ char:\d+$|\+ .*(?:terraform|tofu|terragrunt)|\+ +~+$| {4}\+ (?:CategoryInfo|FullyQualifiedErrorId) )/;

/** Windows PowerShell makes an error record of the first line of standard error. */
export const powerShellErrors: SignedRewrite = {
  name: 'PowerShell error record',
  isShownBy: (line) => FAILED_COMMAND.test(line),
  undo: lineByLine((line) =>
    ERROR_RECORD.test(line) && !line.startsWith('+ provider') ? [] : line.replace(FAILED_COMMAND, ''),
  ),
};

const CODE_MARK = /^(?:```[a-z]*\s?(?=[A-Z\d\xe2])|`{1,3})/;

export const codeMarks: SignedRewrite = {
  name: 'Markdown code marks',
  isShownBy: (line) => line.startsWith('`') && isLandmark(line.replace(CODE_MARK, '')),
  undo: lineByLine((line) => {
    const opened = line.replace(CODE_MARK, '');
    return opened.includes('`') ? opened.replace(/^([^`]*)`{1,3}$/, '$1') : opened;
  }),
};

const OVERWRITTEN = new RegExp(String.raw`^((?:Error|Warning|Debug): )([\d-]*T\d\d:\d\d:[\d.]+\S+ )(?=${LEVEL_TAG})`);
const STAMPED = new RegExp(`^${STAMP}`);

/** The page of a GitHub Actions job writes `Error: ` over the start of a line that holds `[ERROR]`. */
export const overwrittenStamps: SignedRewrite = {
  name: 'overwritten timestamps',
  isShownBy: (line) => OVERWRITTEN.test(line),
  undo(lines) {
    let lastDate = '';
    return lineByLine((line) => {
      if (STAMPED.test(line)) lastDate = line.slice(0, 10);
      return line.replace(OVERWRITTEN, (_, _label, rest: string) =>
        lastDate ? lastDate.slice(0, 10 - rest.indexOf('T')) + rest : '',
      );
    })(lines);
  },
};

/** In a record's header or right after it, where no program writes one. */
const NO_BREAK_SPACE = new RegExp(String.raw`^${STAMP}(?: ${LEVEL_TAG}(?: +[\w.-]+: ?)?)?\xc2\xa0`);

/** Web pages and mail keep their spacing with no-break spaces. */
export const learnNoBreakSpaces = (lines: string[]): Rewrite | null =>
  lines.some((line) => NO_BREAK_SPACE.test(line))
    ? { name: 'no-break spaces', undo: lineByLine((line) => line.replaceAll('\xc2\xa0', ' ')) }
    : null;
