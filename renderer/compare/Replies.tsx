import type { CallIndex } from '#shared/calls/call';
import type { ResourceReplies } from '#shared/compare/replies';
import { compareReplies, differs } from '#shared/compare/reply-diff';
import { plural } from '#shared/text/format';
import { inert } from '#shared/text/inert';
import { useEngine } from '../state/use-engine';
import { EmptyNote } from '../ui/EmptyNote';
import { PaneHeader } from '../ui/PaneHeader';
import tones from '../ui/tones.module.css';
import styles from './Compare.module.css';
import { type OpenReply, ReplyCard } from './ReplyCard';
import { engineOf, type Sides } from './use-sides';

/** The call whose resource is compared. */
export interface Focus {
  side: keyof Sides;
  call: CallIndex;
}

/** Why one side has nothing to compare. `silent` is a side whose whole run logged no traffic. */
function lackOf(before: ResourceReplies | null, after: ResourceReplies | null, silent: string | null): string | null {
  if (silent) return `The log of the run ${silent} holds no API traffic at all, so it cannot show these requests.`;
  const side = !before?.replies.length ? 'before' : !after?.replies.length ? 'after' : null;
  return side && `The log of the run ${side} ties no request to this resource, though it may have made some.`;
}

async function fetchReplies(sides: Sides, { side, call }: Focus) {
  const [own, other] = side === 'after' ? [sides.after, sides.before] : [sides.before, sides.after];
  const found = await engineOf(own).resourceReplies(own.run, call);
  if (!found) return null;
  const counterpart = await engineOf(other).counterpartReplies(other.run, found.identity);
  const hasNoTraffic = !counterpart?.replies.length && (await engineOf(other).httpCounts(other.run)).total === 0;
  const otherSide = side === 'after' ? 'before' : 'after';
  const [before, after] = side === 'after' ? [counterpart, found] : [found, counterpart];
  return {
    identity: found.identity,
    isOnlySuspect: own.failure?.call === null && own.failure.suspectCalls.includes(call),
    lack: lackOf(before, after, hasNoTraffic ? otherSide : null),
    isMatchedByRequest: counterpart !== null && !(found.identity.address && counterpart.identity.address),
    changes: compareReplies(before?.replies ?? [], after?.replies ?? []),
  };
}

export function Replies({ sides, focus, onOpenReply }: { sides: Sides; focus: Focus; onOpenReply: OpenReply }) {
  const answer = useEngine(
    () => fetchReplies(sides, focus),
    [sides.before.version, sides.after.version, focus.side, focus.call],
  );
  if (!answer) return <EmptyNote title="Comparing…" />;
  const { identity, isOnlySuspect, lack, isMatchedByRequest, changes } = answer;
  const setAside = changes.reduce((sum, { diff }) => sum + (diff?.setAside ?? 0), 0);
  const isAlike = changes.some(({ diff }) => diff) && !changes.some(differs);
  return (
    <>
      <PaneHeader title="API replies" note={inert(identity.address ?? identity.resourceType ?? identity.rpc)} />
      {changes.length === 0 ? (
        <EmptyNote title="Neither log ties an API reply to this call">
          {sides.before.isTrimmed || sides.after.isTrimmed
            ? 'Its requests may have been trimmed away.'
            : 'The call made no request, or its provider logs requests without saying which call made them.'}
        </EmptyNote>
      ) : (
        <div className={styles.replies}>
          {isOnlySuspect && (
            <p className={tones.warning}>This call is a suspect. The log does not prove that it failed the run.</p>
          )}
          {lack && <p className={tones.warning}>{lack}</p>}
          {isMatchedByRequest && (
            <p className={tones.muted}>
              No address ties these two calls. They are paired because they began with the same request.
            </p>
          )}
          {isAlike && <p>The replies that both runs got are alike.</p>}
          {changes.map((change) => (
            <ReplyCard
              key={`${change.before?.entry} ${change.after?.entry}`}
              change={change}
              sides={sides}
              isUnlogged={lack !== null}
              onOpen={onOpenReply}
            />
          ))}
          {setAside > 0 && (
            <p className={tones.muted}>Set aside: {plural(setAside, 'request id or date', 'request ids and dates')}.</p>
          )}
        </div>
      )}
    </>
  );
}
