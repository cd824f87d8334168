import { ChevronDown, ChevronRight } from 'lucide-react';
import { Fragment } from 'react';
import type { FrameRow, GoroutineRow, GroupRow } from '#shared/api/goroutines';
import { OWNER_NAMES } from '#shared/go/frame-label';
import { formatCount, plural } from '#shared/text/format';
import { inert } from '#shared/text/inert';
import { Chip } from '../ui/Chip';
import { ExternalLink } from '../ui/ExternalLink';
import { KeepEnd } from '../ui/KeepEnd';
import styles from './Goroutines.module.css';

/** More would not fit in the lines that a name may take. */
const MAX_NAME_PARTS = 100;

export function TreeRow({ row }: { row: GoroutineRow }) {
  if (row.kind === 'frame') return <StackFrame row={row} />;
  const Chevron = row.open ? ChevronDown : ChevronRight;
  return (
    <div className={row.kind === 'group' ? styles.group : styles.remark}>
      {row.open !== null && <Chevron size={13} className={styles.chevron} />}
      {row.kind === 'group' ? <Group row={row} /> : <span className={styles.clipped}>{row.text}</span>}
    </div>
  );
}

function Group({ row: { count, id, mark, state, waitMinutes, top, rpc, open } }: { row: GroupRow & GoroutineRow }) {
  const wait = waitMinutes && `${[...new Set(waitMinutes)].map(formatCount).join('–')} min`;
  return (
    <>
      <b>{count > 1 ? plural(count, 'goroutine') : id === null ? 'Part of a stack' : `goroutine ${id}`}</b>{' '}
      {mark && id !== null && <Chip tone={mark === 'stuck' ? 'warning' : 'danger'}>{mark}</Chip>}{' '}
      <span className={styles.state}>{inert([state, wait].filter(Boolean).join(', '))}</span>{' '}
      {!(open && mark) && (
        <code>
          <KeepEnd>{inert(top)}</KeepEnd>
        </code>
      )}{' '}
      {rpc && <Chip className={styles.wideOnly}>{rpc}</Chip>}
    </>
  );
}

function wrappingAtDots(name: string) {
  return name.split(/(?=\.[\w(])/, MAX_NAME_PARTS).map((part, at) => (
    <Fragment key={at}>
      <wbr />
      {part}
    </Fragment>
  ));
}

function partInCrash({ owner, raised, blamed }: FrameRow): string {
  const code = `${OWNER_NAMES[owner]} code`;
  if (!raised) return code;
  return blamed ? `${code} · raised here` : `raised here, in ${code}`;
}

function StackFrame({ row }: { row: FrameRow }) {
  const { name, place, full, url, raised, blamed, isCreator } = row;
  const where = inert(place) || 'file and line lost';
  return (
    <div className={styles.frame} title={inert(full)}>
      <div className={styles.name}>
        {isCreator && <span className={styles.note}>created by </span>}
        <code>{name ? wrappingAtDots(inert(name)) : '(function lost)'}</code>{' '}
        {(blamed || raised) && <span className={styles.part}>{partInCrash(row)}</span>}
      </div>
      <code className={styles.place}>
        <KeepEnd>
          {url ? (
            <ExternalLink href={url} tabIndex={-1}>
              {where}
            </ExternalLink>
          ) : (
            where
          )}
        </KeepEnd>
      </code>
    </div>
  );
}
