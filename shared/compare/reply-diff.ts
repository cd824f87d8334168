import { type BodyDiff, diffBodies } from './body-diff';
import type { Reply } from './replies';

type Side = Pick<Reply, 'entry' | 'call' | 'requestId' | 'status' | 'answer' | 'refusals'>;

interface ReplyDiff extends BodyDiff {
  /** One reply is an error and the other is not, so the values of each are listed and none is compared. */
  isApart: boolean;
}

/** Of a success that stands beside an error. More would bury the other replies. */
const MAX_SUCCESS_VALUES = 30;

/** A side is null where that run's log holds no such request. */
export interface ReplyChange {
  label: string;
  before: Side | null;
  after: Side | null;
  /** Null unless both runs got the reply. */
  diff: ReplyDiff | null;
}

/** From the surest match to the loosest: a request may hold a fresh token, and a path a fresh id. */
const MATCHES: ((reply: Reply) => string)[] = [
  ({ rpc, request }) => `${rpc} ${request}`,
  ({ request }) => request,
  ({ rpc, label }) => `${rpc} ${label}`,
  ({ rpc, label }) => `${rpc} ${label.replace(/\/[^/]*\d[^/]*(?=\/|$)/g, '/*')}`,
];

export function differs({ before, after, diff }: ReplyChange): boolean {
  if (diff) return diff.changes.length > 0 || before?.status !== after?.status || before?.refusals !== after?.refusals;
  return (before?.answer === 'none') !== (after?.answer === 'none');
}

/** An error and a success have no shape in common. What the error says comes first. */
function diffReplies(before: Reply, after: Reply): ReplyDiff {
  const [wasError, isError] = [before, after].map(({ status }) => status === null || status >= 400);
  if (wasError === isError) return { ...diffBodies(before.body, after.body), isApart: false };
  const [earlier, later] = [diffBodies(before.body, ''), diffBodies('', after.body)];
  const [error, success] = wasError ? [earlier, later] : [later, earlier];
  return {
    changes: [...error.changes, ...success.changes.slice(0, MAX_SUCCESS_VALUES)],
    more: error.more + success.more + Math.max(0, success.changes.length - MAX_SUCCESS_VALUES),
    setAside: error.setAside + success.setAside,
    isPartial: error.isPartial || success.isPartial,
    isApart: true,
  };
}

/** Replies that differ come first, the latest first, since that one is nearest the failure. */
export function compareReplies(before: readonly Reply[], after: readonly Reply[]): ReplyChange[] {
  const unmatched = new Set(before);
  const partners = new Map<Reply, Reply>();
  for (const keyOf of MATCHES) {
    for (const reply of after.filter((each) => !partners.has(each))) {
      const key = keyOf(reply);
      const partner = [...unmatched].find((other) => keyOf(other) === key);
      if (!partner) continue;
      partners.set(reply, partner);
      unmatched.delete(partner);
    }
  }
  const side = ({ entry, call, requestId, status, answer, refusals }: Reply): Side => ({
    entry,
    call,
    requestId,
    status,
    answer,
    refusals,
  });
  const changes = after.map((reply): ReplyChange => {
    const partner = partners.get(reply);
    return {
      label: reply.label,
      before: partner ? side(partner) : null,
      after: side(reply),
      diff: partner?.answer === 'logged' && reply.answer === 'logged' ? diffReplies(partner, reply) : null,
    };
  });
  return [
    ...changes.filter(differs).reverse(),
    ...changes.filter((change) => !differs(change)),
    ...[...unmatched].map((reply) => ({ label: reply.label, before: side(reply), after: null, diff: null })),
  ];
}
