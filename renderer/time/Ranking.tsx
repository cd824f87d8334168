import type { ReactNode } from 'react';
import { formatDuration } from '#shared/text/format';
import { inert } from '#shared/text/inert';
import { KeepEnd } from '../ui/KeepEnd';
import tones from '../ui/tones.module.css';
import styles from './Time.module.css';

export interface Ranked {
  name: string;
  detail?: ReactNode;
  time: number;
  /** Leads to what the row is about. */
  open(): void;
}

export function Card({ title, note, children }: { title: string; note?: string; children: ReactNode }) {
  return (
    <section aria-label={title} className={styles.card}>
      <h3>
        {title} <span>{note}</span>
      </h3>
      {children}
    </section>
  );
}

/** Times as bars, to the scale of the longest. */
export function Ranking({ rows, whenEmpty }: { rows: Ranked[]; whenEmpty?: string }) {
  if (rows.length === 0) return <p className={tones.muted}>{whenEmpty}</p>;
  const longest = Math.max(1, ...rows.map((row) => row.time));
  return (
    <ol>
      {rows.map(({ name, detail, time, open }, rank) => (
        <li key={rank}>
          <button type="button" onClick={open}>
            <span className={styles.share} style={{ width: `${(100 * time) / longest}%` }} />
            <KeepEnd className={styles.name}>{inert(name)}</KeepEnd> <span className={tones.muted}>{detail}</span>{' '}
            <span className={styles.time}>{formatDuration(time)}</span>
          </button>
        </li>
      ))}
    </ol>
  );
}
