import { type BodyNode, type BodyTree, parseBody } from '../../http/body';
import { utf8Length, withoutTruncationMark } from '../../http/message';
import type { Redaction } from './redaction';
import { holdsUserKeys, isGrant, placeUnder, soundsSecret } from './secret-keys';
import { type Place, redactValue } from './value';
import { writeBody } from './write-body';
import { isYaml, redactYaml } from './yaml';

/** A reply with thousands of items would crowd out the rest. Its first items show their shape. */
const MAX_NODES = 3000;
const MASKED_OBJECT = /^\[Redacted: [\d,.]+ \w{1,5}(?: \([\d,]+ bytes\))?(?:, Type: [a-z]+\/[a-z-]+)?\]$/;

export const leftOut = (text: string, why: string): string => `[${utf8Length(text)} bytes left out: ${why}]`;

/** Small numbers stay, but many in a row may be the bytes of a text. */
const isBytes = ({ kind, children }: BodyNode) =>
  kind === 'array' &&
  children.length > 5 &&
  children.every((item) => item.kind === 'number' && Number(item.value) < 256);

function redactTree(tree: BodyTree, redaction: Redaction): BodyTree {
  const isForm = tree.format === 'form';
  let budget = MAX_NODES;
  function visit(node: BodyNode, outer: Place): BodyNode {
    const hasKey = node.key !== '' && node.key !== '#text';
    const own = hasKey ? placeUnder(outer, node.key) : outer;
    // As in `{ "name": "DB_PASSWORD", "value": … }`.
    const isNamedSecret = node.children.some(
      (child) => /^@?(?:name|key)$/i.test(child.key) && soundsSecret(child.value),
    );
    const place = isForm && isGrant(node.key) ? { ...own, isSecret: true } : own;
    // A form's member with no value is one itself.
    const keyPlace = isForm && node.value === '' ? { key: 'values' } : outer;
    const name = hasKey ? redactKey(node.key, keyPlace, redaction) : node.key;
    const value = redactValue(node.value, redaction, place);
    if (isBytes(node)) {
      const bytes = node.children.map((byte) => byte.value).join();
      return { key: name, kind: 'string', value: redaction.hide(bytes, 'number'), children: [] };
    }
    const children: BodyNode[] = [];
    for (const child of node.children) {
      if (--budget < 0) break;
      children.push(visit(child, isNamedSecret && /value$|^#/i.test(child.key) ? { ...place, isSecret: true } : place));
    }
    return { key: name, kind: value === node.value ? node.kind : 'string', value, children };
  }
  const root = visit(tree.root, {});
  return { format: tree.format, root, isComplete: tree.isComplete && budget >= 0 };
}

function redactKey(key: string, outer: Place, redaction: Redaction): string {
  if (key.startsWith('@')) return `@${redaction.key(key.slice(1))}`;
  if (holdsUserKeys(outer)) return redaction.mapKey(key);
  return redaction.isEnglish(key) ? key : redaction.key(key);
}

/** A whole HTTP body, written anew from its parsed form so that nothing unread can pass. */
export function redactBody(body: string, redaction: Redaction): string {
  const text = withoutTruncationMark(body).trim();
  if (text === '' || MASKED_OBJECT.test(text)) return text;
  const parsed = parseBody(text);
  if (!parsed) return isYaml(text) ? redactYaml(text, redaction) : leftOut(text, 'not JSON, XML, YAML or a form');
  const tree = redactTree(parsed, redaction);
  return writeBody(tree, '  ') + (tree.isComplete ? '' : `\n[only the beginning of ${utf8Length(text)} bytes]`);
}

/** JSON or XML inside a string. */
export function redactEmbeddedBody(text: string, redaction: Redaction): string | null {
  const parsed = parseBody(text);
  return parsed?.isComplete ? writeBody(redactTree(parsed, redaction), '') : null;
}
