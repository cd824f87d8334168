import { readToken } from '../go/trace-syntax';
import type { Entry } from '../log/entry';
import type { Log } from '../log/log';

/** Go prints at most 100 frames of a goroutine, at two lines each, and other loggers may write between them. */
const STACK_REACH = 400;

export const isGoroutineHeader = ({ message }: Entry) =>
  message.startsWith('goroutine ') && !message.includes('\n') && readToken(message).type === 'goroutine';

/** The lines under a goroutine's header, each of which is an entry of its own. */
export function stackUnder(header: Entry, log: Log): { lines: string[]; frames: number } {
  const lines: string[] = [];
  let frames = 0;
  const end = Math.min(log.entryCount, header.index + STACK_REACH);
  for (let index = header.index + 1; index < end; index++) {
    if (log.logger(index) !== header.logger) continue;
    const { message } = log.entry(index);
    const { type } = readToken(message.trim());
    if (!['function', 'file', 'creator', 'elided'].includes(type)) break;
    if (type === 'function' || type === 'creator') frames++;
    lines.push(message);
  }
  return { lines, frames };
}
