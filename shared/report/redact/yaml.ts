import type { Redaction } from './redaction';
import { soundsSecret } from './secret-keys';
import { redactValue } from './value';

/** Fits any line: its indent and list marks, its key if it has one, and the rest. */
const LINE = /^(\s*(?:- )*)(?:("?)([\w./-]{1,100})\2:(?: +|$))?(.*)$/s;
/** A longer body would crowd out the rest of the bundle. */
const MAX_LINES = 3000;

export function isYaml(text: string): boolean {
  const lines = text.split('\n');
  const keyed = lines.filter((line) => LINE.exec(line)![3]);
  return lines.length <= MAX_LINES && keyed.length >= 2 && /^(?:---\n)?[\w"-].*:/.test(text);
}

/** Goes by indents rather than by a parser, since a log often holds only a piece of a document. */
export function redactYaml(text: string, redaction: Redaction): string {
  const outer: { indent: number; isSecret: boolean; isText: boolean }[] = [];
  function redactLine(line: string): string {
    if (line.trim() === '' || line === '---') return line;
    const [, lead = '', , key, rest = ''] = LINE.exec(line)!;
    while (outer.length > 0 && outer.at(-1)!.indent >= lead.length) outer.pop();
    const { isSecret = false, isText = false } = outer.at(-1) ?? {};
    if (isText) return line.replace(/\S.*/s, (content) => redaction.hide(content, isSecret ? 'secret' : 'value'));
    const opensText = /^[|>][+-]?$/.test(rest);
    if (key) outer.push({ indent: lead.length, isSecret: isSecret || soundsSecret(key), isText: opensText });
    const value = opensText ? rest : redactValue(rest.replace(/^(["'])(.*)\1$/, '$2'), redaction, { key, isSecret });
    return lead + (key ? `${redaction.key(key)}: ${value}`.trimEnd() : value);
  }
  return text.split('\n').map(redactLine).join('\n');
}
