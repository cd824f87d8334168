import { jsonValueAt, jsonValueEnd } from '../log/json-line';
import { isRecord, LANDMARK } from './landmarks';
import { lineByLine, type SignedRewrite } from './wrapper';

const ESCAPED_BREAK = new RegExp(
  String.raw`(?:\\n|(?<=(?<!\\)"))(?:\\u001b\[[\d;]*m|\\t| ){0,20}(?:${LANDMARK}|\{\\+"@level|\\u25(?:02|77)|[\d:.]{12} STD)`,
);
const ESCAPE = /(?:\\u[\da-fA-F]{4})+|\\x[\da-f]{2}|\\["'\\/nrt]/g;
const CONTROLS: Record<string, string> = { n: '\n', r: '\r', t: '\t' };

/** Undoes the escapes of a JSON or Go string, which may be cut off, and gives bytes. */
export function unescapeBytes(escaped: string): string {
  return escaped.replace(ESCAPE, (sequence) => {
    const kind = sequence[1]!;
    if (kind === 'x') return fromHex(sequence.slice(2));
    if (kind !== 'u') return CONTROLS[kind] ?? kind;
    const characters = (JSON.parse(`"${sequence}"`) as string).replace(/\p{Surrogate}/gu, '\ufffd');
    return encodeURIComponent(characters).replace(/%(..)/g, (_, hex) => fromHex(hex));
  });
}

const fromHex = (hex: string) => String.fromCharCode(Number.parseInt(hex, 16));

/** The string value of a key in a line of JSON, as bytes. */
export function jsonBytes(line: string, key: string): string | undefined {
  const at = jsonValueAt(line, key);
  return at < 0 ? undefined : unescapeBytes(line.slice(at, jsonValueEnd(line, at)));
}

const isOwnLine = (line: string) => isRecord(line) || line.startsWith('  | ');
const holdsOutput = (line: string) => line.includes('\\n') && !isOwnLine(line) && ESCAPED_BREAK.test(line);

function expand(line: string): string | string[] {
  if (!holdsOutput(line)) return line;
  const inside = line.search(ESCAPED_BREAK);
  let start = 0;
  let end = jsonValueEnd(line, 0);
  while (end < inside) {
    start = end + 1;
    end = jsonValueEnd(line, start);
  }
  // Where the quotes inside were left as they are, they say nothing about where the output ends.
  if (ESCAPED_BREAK.test(line.slice(end)) && !/^"[,}]/.test(line.slice(end, end + 2))) [start, end] = [0, line.length];
  const output = unescapeBytes(line.slice(start, end)).split(/\r?\n/);
  const around = (text: string) => (/\w/.test(text) ? [text] : []);
  return [...around(line.slice(0, start)), ...output, ...around(line.slice(end))];
}

/** Crossplane, and the server logs of Atlantis and others, hold all that Terraform printed in one string. */
export const escapedOutput: SignedRewrite = {
  name: 'escaped output',
  isShownBy: holdsOutput,
  undo: lineByLine(expand),
};

const isDockerLine = (line: string) => line.startsWith('{"log":"');

export const dockerJson: SignedRewrite = {
  name: 'Docker JSON log',
  isShownBy: isDockerLine,
  undo: lineByLine((line) =>
    isDockerLine(line)
      ? jsonBytes(line, 'log')!
          .replace(/\r?\n$/, '')
          .split('\n')
      : line,
  ),
};
