import {
  completeHead,
  countOf,
  type Direction,
  type DumpForm,
  type HeadFacts,
  type HttpHeader,
  utf8Length,
} from './message';

export type FieldReader = (key: string) => string | undefined;

/** A record whose fields hold the message. */
interface FieldForm {
  form: DumpForm;
  messages: Record<Direction, string>;
  bodyKeys: Record<Direction, string>;
  head(field: FieldReader, direction: Direction): HeadFacts;
  header(key: string, value: string): HttpHeader | null;
}

/** A title, then the message as it went over the wire. The title's groups are `direction` and whatever `head` reads. */
export interface WireForm {
  form: DumpForm;
  title: RegExp;
  /** `target` is the request line's path and query. */
  head(title: Record<string, string | undefined>, target: string | null): HeadFacts;
  /** Opens the later record that holds a response's body. */
  bodyTitle?: RegExp;
}

function awsHead(field: FieldReader, direction: Direction): HeadFacts {
  const name = field('rpc.method') ?? field('aws.operation') ?? '';
  const slash = name.lastIndexOf('/');
  const operation = name.slice(slash + 1) || null;
  const service = slash < 0 ? (field('rpc.service') ?? field('aws.service') ?? null) : name.slice(0, slash);
  const pairKey = `${service}/${operation}`;
  if (direction === 'request') {
    const attempt = countOf(field('http.resend_count'));
    const size = countOf(field('http.request_content_length'));
    return {
      pairKey,
      service,
      operation,
      attempt,
      size,
      method: field('http.method') ?? null,
      url: field('http.url') ?? null,
    };
  }
  return {
    pairKey,
    service,
    operation,
    status: countOf(field('http.status_code')),
    duration: countOf(field('http.duration')),
    size: countOf(field('http.response_content_length')) ?? utf8Length(field('http.response.body')?.trimEnd() ?? ''),
  };
}

function awsHeader(key: string, value: string): HttpHeader | null {
  if (key === 'http.user_agent') return ['user-agent', value];
  const name = /^http\.re(?:quest|sponse)\.header\.(.+)/.exec(key)?.[1];
  return name ? [name.replaceAll('_', '-'), value] : null;
}

function sdkHead(field: FieldReader, direction: Direction): HeadFacts {
  const pairKey = field('tf_http_trans_id') ?? '';
  const body = direction === 'request' ? 'tf_http_req_body' : 'tf_http_res_body';
  const size = countOf(field('Content-Length')) ?? utf8Length(field(body) ?? '');
  if (direction === 'response') return { pairKey, size, status: countOf(field('tf_http_res_status_code')) };
  const url = `${field('Host') ?? ''}${field('tf_http_req_uri') ?? ''}` || null;
  return { pairKey, size, url, method: field('tf_http_req_method') ?? null };
}

const FIELD_FORMS: readonly FieldForm[] = [
  {
    form: 'aws',
    messages: { request: 'HTTP Request Sent', response: 'HTTP Response Received' },
    bodyKeys: { request: 'http.request.body', response: 'http.response.body' },
    head: awsHead,
    header: awsHeader,
  },
  {
    form: 'sdk',
    messages: { request: 'Sending HTTP Request', response: 'Received HTTP Response' },
    bodyKeys: { request: 'tf_http_req_body', response: 'tf_http_res_body' },
    head: sdkHead,
    // Go capitalises header names, which tells them from the logger's own fields.
    header: (key, value) => (/^[A-Z][A-Za-z\d-]*$/.test(key) ? [key, value] : null),
  },
];

/** Each form once for requests and once for responses, by the message that opens it. */
export const FIELD_OPENINGS = FIELD_FORMS.flatMap(({ form, messages, bodyKeys, head, header }) =>
  (['request', 'response'] as const).map((direction) => ({
    message: messages[direction],
    bodyKey: bodyKeys[direction],
    header,
    head: (field: FieldReader) => completeHead(form, direction, head(field, direction)),
  })),
);

/** The path and query of a URL, with or without its scheme. */
export const targetOf = (url: string) => url.replace(/^(?:\w+:\/\/)?[^/?]*/, '') || '/';

export const WIRE_FORMS: readonly WireForm[] = [
  {
    form: 'old-aws',
    title: /^\[aws-sdk-go\] DEBUG: (?<direction>Request|Response) (?<service>[^/\n]{1,60})\/(?<operation>\w+) Details:/,
    head: ({ service, operation }) => ({ pairKey: `${service}/${operation}`, service, operation }),
    bodyTitle: /^\[aws-sdk-go\](?! DEBUG| ERROR) ?/,
  },
  {
    form: 'old-aws',
    title: /^\[aws-sdk-go-v2\] (?<direction>Request|Response)(?=\n|$)/,
    head: () => ({ pairKey: 'v2' }),
  },
  {
    form: 'old-sdk',
    title: /^(?<service>[\w .-]{1,40}) API (?<direction>Request|Response) Details:/,
    head: ({ service }) => ({ pairKey: service!, service }),
  },
  {
    form: 'azurerm',
    title: /^AzureRM (?<direction>Request): (?<method>[A-Z]+) to (?<url>\S+)/,
    head: ({ method, url }) => ({ pairKey: targetOf(url!), method, url }),
  },
  {
    form: 'azurerm',
    title: /^AzureRM (?<direction>Request): ?/,
    head: (_, target) => ({ pairKey: target ?? '' }),
  },
  {
    form: 'azurerm',
    title: /^AzureRM (?<direction>Response)(?:: (?<status>\d{3})|\b).{0,2000}? for (?<url>http\S*[^\s:]):? ?/,
    head: ({ url, status }) => ({ pairKey: targetOf(url!), url, ...(status && { status: Number(status) }) }),
  },
];
