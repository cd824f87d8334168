import { Ban, ChevronDown, ChevronRight, CircleAlert, CircleStop, OctagonX, TriangleAlert } from 'lucide-react';
import type { ProblemRow } from '#shared/api/problems';
import { formatCount } from '#shared/text/format';
import { inert } from '#shared/text/inert';
import { useTab } from '../state/tab';
import { KeepEnd } from '../ui/KeepEnd';
import tones from '../ui/tones.module.css';
import type { Column } from '../ui/VirtualTable';
import styles from './Problems.module.css';

const KINDS = {
  failure: { name: 'Failure', Icon: OctagonX },
  interrupt: { name: 'Interrupt', Icon: CircleStop },
  error: { name: 'Error', Icon: CircleAlert },
  cancelled: { name: 'Cancelled', Icon: Ban },
  warning: { name: 'Warning', Icon: TriangleAlert },
};

export function problemColumns(
  formatTime: (time: number | null, entry: number) => string,
  toggle: (row: ProblemRow) => void,
): Column<ProblemRow>[] {
  return [
    { key: 'kind', title: 'Kind', width: 88, render: (row) => row.level === 1 && <Kind row={row} /> },
    { key: 'count', title: 'Count', width: 64, render: (row) => <Count row={row} toggle={toggle} /> },
    {
      key: 'title',
      title: 'Problem',
      width: 200,
      grow: 3,
      render: ({ title, level }) => (
        <span className={level > 1 ? styles.occurrence : undefined} title={inert(title)}>
          {inert(title)}
        </span>
      ),
    },
    {
      key: 'subject',
      title: 'Resource or call',
      width: 140,
      grow: 2,
      render: ({ subject }) => (
        <code>
          <KeepEnd>{inert(subject)}</KeepEnd>
        </code>
      ),
    },
    {
      key: 'source',
      title: 'Source',
      width: 90,
      optional: true,
      render: ({ source }) => <span className={tones.muted}>{inert(source)}</span>,
    },
    {
      key: 'time',
      title: 'Time',
      width: 90,
      optional: true,
      render: (row) => <code className={tones.muted}>{formatTime(row.time, row.entry)}</code>,
    },
    {
      key: 'line',
      title: 'Line',
      width: 66,
      optional: true,
      numeric: true,
      render: ({ line }) => <code className={tones.muted}>{line}</code>,
    },
  ];
}

function Kind({ row: { severity, failure } }: { row: ProblemRow }) {
  const isInterrupt = useTab((tab) => failure !== null && tab.status.failures[failure]?.kind === 'interrupted');
  const kind = isInterrupt ? 'interrupt' : severity;
  const { name, Icon } = KINDS[kind];
  return (
    <span className={styles.kind} data-kind={kind}>
      <Icon size={13} />
      {name}
    </span>
  );
}

function Count({ row, toggle }: { row: ProblemRow; toggle(row: ProblemRow): void }) {
  if (row.open === null) return row.level === 1 && <span className={styles.once}>1</span>;
  const Chevron = row.open ? ChevronDown : ChevronRight;
  return (
    <button
      type="button"
      tabIndex={-1}
      className={styles.count}
      aria-expanded={row.open}
      onClick={() => toggle(row)}
      onDoubleClick={(event) => event.stopPropagation()}
    >
      <Chevron size={13} />
      {formatCount(row.count)}
      <span className="visually-hidden"> times</span>
    </button>
  );
}
