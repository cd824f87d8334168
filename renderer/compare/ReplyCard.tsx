import type { ValueChange } from '#shared/compare/body-diff';
import { differs, type ReplyChange } from '#shared/compare/reply-diff';
import { plural } from '#shared/text/format';
import { inert } from '#shared/text/inert';
import { Button } from '../ui/Button';
import { classes } from '../ui/classes';
import tones from '../ui/tones.module.css';
import styles from './Compare.module.css';
import type { Sides } from './use-sides';

const SIDES = ['before', 'after'] as const;
const SHOWN_PARENTS = 2;

const NO_STATUS = { logged: 'failed', none: 'no reply', unsure: 'sent' };

function verdictOf({ before, after, diff }: ReplyChange, sides: Sides, isUnlogged: boolean): string {
  if (!before || !after) {
    if (sides[before ? 'after' : 'before'].isTrimmed) return 'not in the trimmed log';
    if (isUnlogged) return 'nothing to compare with';
    return before ? 'only before' : 'only after';
  }
  if (!diff) {
    if (before.answer !== 'none' && after.answer !== 'none') return 'sent in both, reply not identified';
    if (before.answer === after.answer) return 'sent in both, no reply logged';
    return `sent in both, no reply ${before.answer === 'none' ? 'before' : 'after'}`;
  }
  if (before.status !== after.status) return 'status differs';
  const count = diff.changes.length + diff.more;
  const alike = before.refusals === after.refusals ? 'alike' : 'alike in the end';
  const found = count > 0 ? plural(count, 'value differs', 'values differ') : alike;
  return diff.isPartial ? `${found}, as far as both are logged` : found;
}

function Value({ change, side }: { change: ValueChange; side: keyof Sides }) {
  const value = change[side];
  if (value !== null) return <span className={styles[side]}>{inert(value)}</span>;
  if (change.usual === undefined) return <span className={styles.remark}>absent</span>;
  return (
    <>
      <span className={styles[side]}>{inert(change.usual)}</span> <span className={styles.remark}>in every item</span>
    </>
  );
}

function ValueRow({ change, isApart }: { change: ValueChange; isApart: boolean }) {
  const parents = change.path.slice(0, -1);
  const nearest = parents.length > SHOWN_PARENTS ? ['…', ...parents.slice(-SHOWN_PARENTS)] : parents;
  return (
    <tr>
      <th scope="row">
        {inert(change.path.at(-1) ?? 'Body')}{' '}
        <div className={styles.remark} title={inert(change.path.join(' / '))}>
          {inert(nearest.join(' / '))}
        </div>
      </th>
      {SIDES.map((side) => (
        <td key={side}>{(!isApart || change[side] !== null) && <Value change={change} side={side} />}</td>
      ))}
    </tr>
  );
}

/** Leaves the comparison for one side's reply. */
export type OpenReply = (side: keyof Sides, change: ReplyChange) => void;

interface Props {
  change: ReplyChange;
  sides: Sides;
  /** One side has no traffic at all for the resource, so a request that it lacks may have been sent all the same. */
  isUnlogged: boolean;
  onOpen: OpenReply;
}

export function ReplyCard({ change, sides, isUnlogged, onOpen }: Props) {
  const label = inert(change.label);

  return (
    <table aria-label={label} className={classes(styles.card, differs(change) && !isUnlogged && styles.changed)}>
      <tbody>
        <tr>
          <th scope="row">
            {label} <span className={styles.remark}>{verdictOf(change, sides, isUnlogged)}</span>
          </th>
          {SIDES.map((side) => (
            <td key={side}>
              {change[side] && (
                <Button variant="link" title="Open this exchange" onClick={() => onOpen(side, change)}>
                  {side === 'before' ? 'Before' : 'After'}: {change[side].status ?? NO_STATUS[change[side].answer]}
                  {change[side].refusals > 0 && ` after ${plural(change[side].refusals, 'error')}`}
                </Button>
              )}
            </td>
          ))}
        </tr>
        {change.diff?.changes.map((each) => (
          <ValueRow
            key={[each.before === null, ...each.path].join('\n')}
            change={each}
            isApart={change.diff!.isApart}
          />
        ))}
        {Boolean(change.diff?.more) && (
          <tr>
            <td colSpan={3} className={tones.muted}>
              Open the replies to see the rest.
            </td>
          </tr>
        )}
      </tbody>
    </table>
  );
}
