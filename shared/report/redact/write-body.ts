import type { BodyNode, BodyTree } from '../../http/body';

/** Children on lines of their own, or all on one line where there is no indent. */
function nest(children: string[], separator: string, indent: string): string {
  if (indent === '' || children.length === 0) return children.join(separator);
  return `\n${children.join(`${separator}\n`).replace(/^/gm, indent)}\n`;
}

function writeJson(node: BodyNode, indent: string): string {
  if (node.kind === 'string') return JSON.stringify(node.value);
  const item = (child: BodyNode) => writeJson(child, indent);
  if (node.kind === 'array') return `[${nest(node.children.map(item), ',', indent)}]`;
  if (node.kind !== 'object') return node.value;
  const member = (child: BodyNode) => `${JSON.stringify(child.key)}:${indent && ' '}${item(child)}`;
  return `{${nest(node.children.map(member), ',', indent)}}`;
}

const xmlText = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

function writeXml({ key, value, children }: BodyNode, indent: string): string {
  if (key === '#text') return xmlText(value);
  const isAttribute = (child: BodyNode) => child.key.startsWith('@');
  const attribute = (child: BodyNode) => ` ${child.key.slice(1)}="${xmlText(child.value).replaceAll('"', '&quot;')}"`;
  const content = children.filter((child) => !isAttribute(child)).map((child) => writeXml(child, indent));
  const open = key + children.filter(isAttribute).map(attribute).join('');
  return `<${open}>${xmlText(value)}${nest(content, '', indent)}</${key}>`;
}

const formText = (text: string) => text.replace(/[\s&=+%]/g, encodeURIComponent);

export function writeBody({ format, root }: BodyTree, indent: string): string {
  if (format === 'json') return writeJson(root, indent);
  if (format === 'xml') return root.children.map((element) => writeXml(element, indent)).join(indent && '\n');
  return root.children.map(({ key, value }) => `${formText(key)}=${formText(value)}`).join('&');
}
