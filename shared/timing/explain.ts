import { unique } from '../collections';
import { formatCount, formatDuration, plural } from '../text/format';
import { lengthOf } from '../timeline/span';
import { callTitle } from '../timeline/wording';
import type { ApiTiming } from './api-timing';
import type { CallTiming } from './call-timing';

/** Terraform's and OpenTofu's, unless `-parallelism` says otherwise. */
const DEFAULT_PARALLELISM = 10;
/** Shares of the run's time: enough to lead the explanation, to explain the run alone, and to call it mostly idle. */
const [NOTABLE_SHARE, LARGE_SHARE, IDLE_SHARE] = [0.1, 0.4, 0.5];

interface Facts {
  calls: CallTiming;
  /** Null until the run's HTTP dumps have been read. */
  api: ApiTiming | null;
  isLive: boolean;
}

const shareOf = (time: number, { extent }: CallTiming) => time / (lengthOf(extent) || 1);
const partOfRun = (time: number, calls: CallTiming) =>
  `${formatDuration(time)} of the run's ${formatDuration(lengthOf(calls.extent))}`;

function stuck({ calls, isLive }: Facts): string | null {
  const { count, longest } = calls.unended;
  const [call] = longest;
  if (!call) return null;
  const which = count === 1 ? callTitle(call) : `the longest, ${callTitle(call)},`;
  const time = formatDuration(lengthOf(call));
  if (isLive && call.status === 'open') {
    return `${plural(count, 'call is', 'calls are')} still running: ${which} has taken ${time} so far.`;
  }
  if (call.status !== 'open')
    return `${plural(count, 'call was', 'calls were')} cut off: ${which} had been open for ${time}.`;
  return `${plural(count, 'call')} never ended: ${which} had been open for ${time} when the log stops.`;
}

function retries({ calls, api }: Facts): string | null {
  const [worst] = api?.retried ?? [];
  if (!api || !worst) return null;
  const what =
    worst.throttled > 0
      ? `The API throttled ${worst.operation} ${plural(worst.throttled, 'time')}`
      : `${worst.operation} was retried ${plural(worst.retries, 'time')}${worst.cause ? ` after ${worst.cause}` : ''}`;
  const others = api.retried.length > 1 ? ', and other operations were retried too' : '';
  return `${what}${others}.${api.lost > 0 ? ` Retrying held calls up for ${partOfRun(api.lost, calls)}.` : ''}`;
}

function oneSlowCall({ calls }: Facts): string | null {
  const [call] = calls.slowest;
  if (!call || call === calls.unended.longest[0] || shareOf(lengthOf(call), calls) < LARGE_SHARE) return null;
  return `The slowest call, ${callTitle(call)}, took ${call.approximate ? 'at least ' : ''}${partOfRun(lengthOf(call), calls)}.`;
}

function fullParallelism({ calls }: Facts): string | null {
  if (calls.peak < DEFAULT_PARALLELISM || shareOf(calls.timeAtPeak, calls) < LARGE_SHARE) return null;
  const open = `${formatCount(calls.peak)} calls were open at once for ${partOfRun(calls.timeAtPeak, calls)}`;
  return `${open}, so -parallelism probably set the pace.`;
}

/** Where calls have no logged boundaries, what looks like a pause may be part of one. */
function idle({ calls }: Facts): string | null {
  if (calls.isApproximate || shareOf(calls.idle, calls) < IDLE_SHARE) return null;
  return `No call was open for ${partOfRun(calls.idle, calls)}: that time went outside them, such as to starting plugins.`;
}

function busiestRpc({ calls }: Facts): string {
  const run = formatDuration(lengthOf(calls.extent));
  const [rpc] = calls.byRpc;
  if (!rpc) return `The run took ${run}.`;
  const summed = `${formatDuration(rpc.time)} summed over ${plural(rpc.count, 'call')}`;
  return `${rpc.name} took the most time: ${summed}, in a run of ${run}.`;
}

function ofTrimmedLog({ callCount }: CallTiming): string[] {
  return [
    "This log was trimmed for a bug report, so it cannot show where the run's time went.",
    `It keeps ${plural(callCount, 'call')}. Open the whole log for totals, phases and pauses.`,
  ];
}

const RULES = [oneSlowCall, fullParallelism, idle, busiestRpc, retries, stuck];

/** Where a run's time went, in plain sentences, the most telling first. There is at least one. */
export function explainTiming(facts: Facts): string[] {
  const { calls, api } = facts;
  if (calls.isTrimmed) return ofTrimmedLog(calls);
  const [unended] = calls.unended.longest;
  // A crash always cuts a few calls off, and a stray retry is normal: neither explains a run unless it took long.
  const wasStuck = unended?.status === 'open' || shareOf(unended ? lengthOf(unended) : 0, calls) >= NOTABLE_SHARE;
  const wasHeldUp = shareOf(api?.lost ?? 0, calls) >= NOTABLE_SHARE;
  const leading = [...(wasStuck ? [stuck] : []), ...(wasHeldUp ? [retries] : [])];
  return unique([...leading, ...RULES]).flatMap((rule) => rule(facts) ?? []);
}
