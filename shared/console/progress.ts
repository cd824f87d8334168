import { DOTTED_NAME, modernAddress } from '../calls/address';
import type { EntryIndex } from '../log/entry';
import type { Progress, ProgressAction } from './events';

/** For each action, how its start and its end are worded. */
const WORDS: [ProgressAction, RegExp, RegExp][] = [
  ['create', /^creating/i, /^Creation/],
  ['update', /^modifying/i, /^Modifications/],
  ['delete', /^destroying/i, /^Destruction/],
  ['read', /^reading/i, /^Read/],
  ['refresh', /^refreshing/i, /^Refresh/],
  ['import', /^(?:importing|preparing import)/i, /^Import/],
  ['open', /^opening/i, /^Opening/],
  ['renew', /^renewing/i, /^Renew/],
  ['close', /^closing/i, /^Closing/],
];

const LINE = new RegExp(String.raw`^(${DOTTED_NAME})(?: \(deposed[^)]*\))?: (Still )?([A-Za-z].*)`, 'u');
const ENDED = /^\w+ (?:complete|prepared|(errored))\b/;
const ID = /\[\w+=(.*?)(?:, [\dhms]+ elapsed)?\]$|\(ID: (.*?)(?:, [\dhms]+ elapsed)?\)$|from ID "(.*)"/;
const ELAPSED = /(?:after |[[( ])(?=\d)(?:(\d+)h)?(?:(\d+)m)?(\d+)s(?: elapsed[\])]$| [[(]|$)/;

export function parseProgress(text: string, entry: EntryIndex): Progress | null {
  const [, address, still, words] = LINE.exec(text) ?? [];
  if (!address || !words) return null;
  const ended = ENDED.exec(words);
  if (!ended && !/\.\.\.|…/.test(words)) return null;
  const action = WORDS.find(([, start, end]) => (ended ? end : start).test(words))?.[0];
  if (!action) return null;
  const id = ID.exec(words);
  const elapsed = ELAPSED.exec(words);
  const endStage = ended?.[1] ? 'errored' : 'done';
  const openStage = still ? 'still' : 'start';
  return {
    entry,
    time: null,
    address: modernAddress(address),
    action,
    stage: ended ? endStage : openStage,
    id: id?.[1] ?? id?.[2] ?? id?.[3] ?? null,
    elapsedSeconds: elapsed && Number(elapsed[1] ?? 0) * 3600 + Number(elapsed[2] ?? 0) * 60 + Number(elapsed[3]),
  };
}
