// Each block knows only its own part of a request or of a stretch of console text. These put the parts together.
import type { EntryRange } from '../log/entry';
import { type Request, Step } from '../log/request';
import type { PlacedBlock } from './placed-block';

export function gatherRequests(blocks: readonly PlacedBlock[], range: EntryRange): Request[] {
  // At TRACE few requests cross into another block, and only those need to be found again by their id.
  const resumed = new Set(blocks.flatMap((placed) => placed.resumedIds(range)));
  const latest = new Map<string, Request>();
  const found: Request[] = [];
  for (const placed of blocks) {
    for (const part of placed.requests(range)) {
      const begun = part.steps & Step.received ? undefined : latest.get(part.id);
      if (begun) {
        begun.lastEntry = part.lastEntry;
        begun.end = part.end;
        begun.steps |= part.steps;
      } else {
        found.push(part);
        if (resumed.has(part.id)) latest.set(part.id, part);
      }
    }
  }
  return found;
}

export function gatherConsoleRanges(blocks: readonly PlacedBlock[], range: EntryRange): EntryRange[] {
  const found: EntryRange[] = [];
  for (const { block, firstEntry } of blocks) {
    for (let at = 0; at < block.consoleRanges.length; at += 2) {
      const from = Math.max(range.from, firstEntry + block.consoleRanges[at]!);
      const to = Math.min(range.to, firstEntry + block.consoleRanges[at + 1]!);
      if (from >= to) continue;
      const last = found.at(-1);
      if (last?.to === from) last.to = to;
      else found.push({ from, to });
    }
  }
  return found;
}
