import { withoutChunkSizes } from '../../http/message';
import { redactBody } from './body';
import { redactProse } from './prose';
import type { Redaction } from './redaction';
import { inPlaceOf, sticky, type TextRule } from './rule';
import { redactUrl } from './urls';
import { redactValue } from './value';

const HEADERS = String.raw`((?:\n(?!-{20}).+){0,300})`;
/** A body ends at a line of dashes, or else where the next record that was logged line by line begins. */
const BODY_LINES = String.raw`((?:(?!-{20,}$|(?:\d{4}/\d\d/\d\d [\d:.]+ )?\[(?:TRACE|DEBUG|INFO|WARN|ERROR)\]|panic: |fatal error: ).*(?:\n|(?![^]))){0,20000})`;
const BODY = String.raw`(?:(\n\n)${BODY_LINES})?`;

const XML_REACH = 100_000;

function redactHeader(line: string, redaction: Redaction): string {
  const [, key, value = ''] = /^([\w-]+): ?(.*)$/.exec(line) ?? [];
  if (key === undefined) return redaction.hide(line);
  return `${redaction.key(key)}: ${redactValue(value.trim(), redaction, { key }).replaceAll('\n', ' ')}`;
}

function redactMessage(headers: string, gap: string | undefined, body: string, redaction: Redaction): string {
  const head = headers.replace(/.+/g, (line) => redactHeader(line, redaction));
  const content = body.replace(/\n+$/, '');
  const joined = /^transfer-encoding: chunked/im.test(headers) ? withoutChunkSizes(content) : content;
  return head + (gap ?? '') + inPlaceOf(content, redactBody(joined, redaction)) + body.slice(content.length);
}

/** HTTP as it went over the wire, and XML amid other text. */
export const WIRE_RULES: readonly TextRule[] = [
  { pattern: /---\[ RE(?:QUEST|SPONSE)(?: POST-SIGN)? \]-+/y },
  {
    // The values of a Helm release.
    pattern: sticky(String.raw`(---\[ values\.yaml \]-+)(\n)${BODY_LINES}`),
    rewrite: ([, title, gap, body = ''], redaction) => title + redactMessage('', gap, body, redaction),
  },
  {
    pattern: sticky(String.raw`([A-Z]{3,7}) (\S+) (HTTP/\d(?:\.\d)?)$${HEADERS}${BODY}`),
    rewrite: ([, method = '', target = '', version, headers = '', gap, body = ''], redaction) =>
      `${redaction.name(method)} ${redactUrl(target, redaction)} ${version}${redactMessage(headers, gap, body, redaction)}`,
  },
  {
    pattern: sticky(String.raw`^(HTTP/\d(?:\.\d)? \d{3})(.*)${HEADERS}${BODY}`),
    rewrite: ([, status, reason = '', headers = '', gap, body = ''], redaction) =>
      status + redactProse(reason, redaction) + redactMessage(headers, gap, body, redaction),
  },
  {
    pattern: /((?:GET|PUT|POST|PATCH|DELETE|HEAD) )(\/[^\s"]*)(?<![:,.])/y,
    rewrite: ([, method, target = ''], redaction) => method + redactUrl(target, redaction),
  },
  {
    pattern: /(?:<\?xml[^>]{0,200}>\s*)?<([A-Za-z][\w:.-]{0,100})[\s>]/y,
    rewrite: ({ input, index, 1: tag }, redaction) => {
      const close = input.slice(index, index + XML_REACH).indexOf(`/${tag}>`);
      if (close < 0) return null;
      const end = index + close + tag!.length + 2;
      const xml = input.slice(index, end);
      return { text: inPlaceOf(xml, redactBody(xml, redaction)), end };
    },
  },
];
