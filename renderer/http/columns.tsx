import type { HttpColumn, HttpRow } from '#shared/api/http';
import { exchangeName } from '#shared/http/exchange';
import { formatDuration, formatSize } from '#shared/text/format';
import { inert } from '#shared/text/inert';
import tones from '../ui/tones.module.css';
import type { Column } from '../ui/VirtualTable';
import styles from './Http.module.css';
import { HttpStatus } from './HttpStatus';

export const GUESSED_PAIR = 'Several requests were waiting, and the log does not say which one this reply answers.';

export const callerName = ({ rpc, address, resourceType }: NonNullable<HttpRow['caller']>) =>
  inert(address ?? resourceType ?? rpc);

function renderRequest(row: HttpRow) {
  return (
    <span title={inert(row.url ?? '')}>
      <span className={styles.method}>{inert(row.method ?? '')}</span>{' '}
      {inert(exchangeName(row)) || 'Request not logged'} <span className={tones.muted}>{inert(row.service ?? '')}</span>
    </span>
  );
}

function renderDuration({ duration, isPairGuessed }: HttpRow) {
  if (duration === null) return null;
  return isPairGuessed ? <span title={GUESSED_PAIR}>{formatDuration(duration)}?</span> : formatDuration(duration);
}

function renderCaller({ caller }: HttpRow) {
  if (!caller) return <span className={tones.muted}>The log cannot tell</span>;
  const name = callerName(caller);
  return (
    <span title={name}>
      <code>{name}</code> {name !== caller.rpc && <span className={tones.muted}>{inert(caller.rpc)}</span>}
    </span>
  );
}

/** An open exchange shows its size and its call, so the table beside it leaves those out. */
export function httpColumns(formatTime: (time: number, entry: number) => string, isBesideExchange: boolean) {
  const columns: Column<HttpRow, HttpColumn>[] = [
    {
      key: 'start',
      title: 'Time',
      width: 92,
      render: (row) => <span className={styles.time}>{formatTime(row.start, row.entry)}</span>,
    },
    { key: 'name', title: 'Request', width: 120, grow: 3, render: renderRequest },
    {
      key: 'status',
      title: 'Status',
      width: 88,
      grow: 1.3,
      render: (row) => <HttpStatus exchange={row} />,
    },
    { key: 'duration', title: 'Duration', width: 66, optional: true, numeric: true, render: renderDuration },
    {
      key: 'size',
      title: 'Size',
      width: 60,
      optional: true,
      numeric: true,
      render: ({ size }) => size !== null && formatSize(size),
    },
    {
      key: 'attempt',
      title: 'Retry',
      width: 46,
      optional: true,
      numeric: true,
      render: ({ attempt }) => attempt > 1 && attempt - 1,
    },
    { key: 'call', title: 'Call', width: 120, grow: 4, optional: true, render: renderCaller },
  ];
  return isBesideExchange ? columns.filter(({ key }) => key !== 'size' && key !== 'call') : columns;
}
