import type { EntryIndex } from '../log/entry';
import type { Log } from '../log/log';
import { parseJsonRecord, type RecordBody } from '../log/record';

/** go-plugin relays a long line in pieces, each an entry of its own. This is what it takes to find them. */
interface PiecedLog extends Pick<Log, 'entryCount' | 'logger' | 'text'> {
  /** Another piece follows the entry. */
  isSplit(index: EntryIndex): boolean;
}

/** How far apart the pieces of a line may stand. Other loggers write between them only for an instant. */
export const PIECE_REACH = 1000;

/** An entry and the pieces that follow it. */
export function piecesFrom(log: PiecedLog, index: EntryIndex): EntryIndex[] {
  const pieces = [index];
  for (let last = index, next = index + 1; log.isSplit(last); next++) {
    if (next >= log.entryCount || next - last > PIECE_REACH) break;
    if (log.logger(next) !== log.logger(index)) continue;
    pieces.push(next);
    last = next;
  }
  return pieces;
}

export function isLaterPiece(log: PiecedLog, index: EntryIndex): boolean {
  const logger = log.logger(index);
  if (logger === '') return false;
  for (let above = index - 1; above >= Math.max(0, index - PIECE_REACH); above--) {
    if (log.logger(above) === logger) return log.isSplit(above);
  }
  return false;
}

/** The first piece of a line stands for the whole record, which go-plugin left as undecoded JSON. */
export function joinPieces(log: PiecedLog, index: EntryIndex): RecordBody | null {
  if (!log.isSplit(index)) return null;
  const lead = `${log.logger(index)}: `;
  const payload = (piece: EntryIndex) => {
    const text = log.text(piece);
    return text.includes(lead) ? text.slice(text.indexOf(lead) + lead.length) : '';
  };
  return payload(index).startsWith('{"@') ? parseJsonRecord(piecesFrom(log, index).map(payload).join('')) : null;
}
