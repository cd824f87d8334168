const LINK_TO_ITSELF = /\[(\S{1,500}?)\]\((?:https?:\/\/|mailto:)?\1\/?\)/g;
/** A frame puts brackets in a link's text, as in `[...]`, and parentheses in its target, as in `(*Server)`. */
const LINK =
  /\[((?:[^[\]]|\[\.\.\.\]|\[email\sprotected\]){1,500})\]\((?:https?:|mailto:|\/cdn-cgi)(?:[^\s()]|\(\*?\w*\))*(?:\([^\s()]*)?\)/g;
const CHAT_LINK = /<(?:https?|mailto):[^\s|>]{1,500}\|([^>]{1,500})>/g;

/** Takes out the links that a page or a chat program made of paths, and keeps their text. */
export function withoutLinks(line: string): string {
  const plain = line.includes('|') ? line.replace(CHAT_LINK, '$1') : line;
  return plain.includes('](') ? plain.replace(LINK_TO_ITSELF, '$1').replace(LINK, '$1') : plain;
}

export const withoutEscapes = (line: string): string => line.replace(/\\([_*[\]])/g, '$1');
