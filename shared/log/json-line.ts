// Finds things in a line of JSON without parsing it, which the scan cannot afford and a cut-off line does not allow.
import { BACKSLASH, COLON, QUOTE, SPACE } from './ascii';

/** Where the string value of a JSON key begins, or -1. */
export function jsonValueAt(line: string, key: string): number {
  for (let at = line.indexOf(key); at >= 0; at = line.indexOf(key, at + 1)) {
    const colon = at + key.length + 1;
    const isKey =
      line.charCodeAt(colon - 1) === QUOTE && line.charCodeAt(colon) === COLON && line.charCodeAt(at - 1) === QUOTE;
    if (isKey) return colon + (line.charCodeAt(colon + 1) === SPACE ? ': "'.length : ':"'.length);
  }
  return -1;
}

/** Where the JSON string that begins at `from` has its closing quote. */
export function jsonValueEnd(line: string, from: number): number {
  for (let quote = line.indexOf('"', from); quote >= 0; quote = line.indexOf('"', quote + 1)) {
    let before = quote;
    while (line.charCodeAt(before - 1) === BACKSLASH) before--;
    if ((quote - before) % 2 === 0) return quote;
  }
  return line.length;
}

/** Undoes the escapes of a JSON string, as far as its first line break, and leaves other bytes as they are. */
export function firstLineOfJson(escaped: string): string {
  if (!escaped.includes('\\')) return escaped;
  const plain = escaped.replace(/\\(?:u00[0-7][\da-f]|["\\/nrt])/g, (sequence) => JSON.parse(`"${sequence}"`));
  return plain.split('\n', 1)[0]!;
}
