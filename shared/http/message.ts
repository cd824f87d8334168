import type { EntryIndex } from '../log/entry';

declare const TextEncoder: new () => { encode(text: string): Uint8Array };
const encoder = new TextEncoder();

export type Direction = 'request' | 'response';
export type DumpForm = 'aws' | 'sdk' | 'old-sdk' | 'old-aws' | 'azurerm';
export type HttpHeader = [name: string, value: string];

/** What a table needs of a request or a response. What the dump does not say is null. */
export interface HttpHead {
  form: DumpForm;
  direction: Direction;
  method: string | null;
  url: string | null;
  /** Such as `CloudSearch`. */
  service: string | null;
  /** Such as `DescribeDomains`. */
  operation: string | null;
  status: number | null;
  /** In milliseconds, where the provider measured it. */
  duration: number | null;
  /** Of the body, in bytes. */
  size: number | null;
  /** From 1, where the provider counts. */
  attempt: number | null;
  /** What a request and its response have in common, which in some forms is next to nothing. */
  pairKey: string;
}

export interface HttpMessage extends HttpHead {
  headers: HttpHeader[];
  /** As logged, less chunk sizes and the provider's own truncation mark. */
  body: string;
  /** In file order. More than one where each line, or the body, is a record of its own. */
  entries: EntryIndex[];
}

export type HeadFacts = Partial<HttpHead> & Pick<HttpHead, 'pairKey'>;

export function completeHead(form: DumpForm, direction: Direction, facts: HeadFacts): HttpHead {
  const { method = null, url = null, service = null, operation = null, pairKey } = facts;
  const { status = null, duration = null, size = null, attempt = null } = facts;
  return { form, direction, method, url, service, operation, status, duration, size, attempt, pairKey };
}

export function headerValue(headers: readonly HttpHeader[], lowerCaseName: string): string | undefined {
  return headers.find(([name]) => name.toLowerCase() === lowerCaseName)?.[1];
}

/** A relayed number may be written as a float, and Go gives -1 for a length it does not know. */
export function countOf(text: string | undefined): number | null {
  const count = text ? Number(text) : Number.NaN;
  return count >= 0 ? count : null;
}

export const withoutChunkSizes = (body: string): string => body.replace(/(?:^|\n)[\da-f]{1,8}(?:\n|$)/g, '');

/** The AWS provider marks where it cut a long body. */
export const withoutTruncationMark = (body: string): string => body.replace(/\[truncated\.\.\.\]\s*$/, '').trimEnd();

export const utf8Length = (text: string): number => encoder.encode(text).length;
