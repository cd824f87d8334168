import { type BodyDiff, diffBodies } from './body-diff';
import type { Reply } from './replies';

type Side = Pick<Reply, 'entry' | 'call' | 'requestId' | 'status' | 'answer'>;

/** A side is null where that run's log holds no such request. */
export interface ReplyChange {
  label: string;
  before: Side | null;
  after: Side | null;
  /** Null unless both runs got the reply. */
  diff: BodyDiff | null;
}

/** From the surest match to the loosest: a request may hold a fresh token, and a path a fresh id. */
const MATCHES: ((reply: Reply) => string)[] = [
  ({ rpc, request }) => `${rpc} ${request}`,
  ({ request }) => request,
  ({ rpc, label }) => `${rpc} ${label}`,
  ({ rpc, label }) => `${rpc} ${label.replace(/\/[^/]*\d[^/]*(?=\/|$)/g, '/*')}`,
];

export function differs({ before, after, diff }: ReplyChange): boolean {
  if (diff) return diff.changes.length > 0 || before?.status !== after?.status;
  return (before?.answer === 'none') !== (after?.answer === 'none');
}

/** Beside an error, all that a success holds would count as missing, and bury what the error says. */
function diffReplies(before: Reply, after: Reply): BodyDiff {
  const [wasError, isError] = [before, after].map(({ status }) => status === null || status >= 400);
  return diffBodies(isError && !wasError ? '' : before.body, wasError && !isError ? '' : after.body);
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
  const side = ({ entry, call, requestId, status, answer }: Reply): Side => ({
    entry,
    call,
    requestId,
    status,
    answer,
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
