import { useMemo, useState } from 'react';
import { ALIAS_KINDS, type AliasKind, type Replacement } from '#shared/report/alias';
import { formatCount } from '#shared/text/format';
import { inert } from '#shared/text/inert';
import { Button } from '../ui/Button';
import { Chip } from '../ui/Chip';
import { EmptyNote } from '../ui/EmptyNote';
import { VirtualList } from '../ui/VirtualList';
import styles from './export.module.css';

const KIND_LABELS: Record<AliasKind, string> = {
  word: 'Your words',
  secret: 'Secrets',
  email: 'E-mail addresses',
  account: 'Account ids',
  ip: 'IP addresses',
  host: 'Hosts',
  user: 'User names',
  name: 'Names',
  number: 'Numbers',
  value: 'Other values',
};

interface Props {
  replacements: Replacement[];
  revealed: string[];
  onReveal(values: string[]): void;
  chosenAlias: string | null;
  onFind(text: string): void;
}

/** A revealed value has no alias. */
type Row = { value: string; alias?: string; kind?: AliasKind };

export function HiddenValues({ replacements, revealed, onReveal, chosenAlias, onFind }: Props) {
  const [chosenKind, chooseKind] = useState<AliasKind | null>(null);
  const groups = useMemo(
    () =>
      ALIAS_KINDS.map((kind) => ({ kind, rows: replacements.filter((row) => row.kind === kind) })).filter(
        ({ rows }) => rows.length > 0,
      ),
    [replacements],
  );
  const only = groups.find(({ kind }) => kind === chosenKind);
  const rows: Row[] = [
    ...revealed.map((value) => ({ value })),
    ...(only?.rows ?? groups.flatMap((group) => group.rows)),
  ];
  const selected = rows.findIndex(({ alias }) => alias === chosenAlias);

  /** This dialog is often open while a screen is shared. A secret cannot be written out before it has been seen. */
  const isMasked = ({ kind, alias }: Row) => kind === 'secret' && alias !== chosenAlias;
  const select = ({ alias, value }: Row) => onFind(alias ?? value);

  function toggle({ alias, kind, value }: Row): void {
    if (kind !== 'word') onReveal(alias ? [...revealed, value] : revealed.filter((other) => other !== value));
  }

  const renderRow = (row: Row) => (
    <div className={styles.value}>
      <div>
        <code className={row.alias ? styles.alias : styles.revealed}>{row.alias ?? 'Not redacted'}</code>
        {isMasked(row) ? (
          <span className={styles.count}>Select to see it</span>
        ) : (
          <code title={inert(row.value.slice(0, 300))}>{inert(row.value.slice(0, 100))}</code>
        )}
      </div>
      {row.kind !== 'word' && !isMasked(row) && (
        <Button
          variant="quiet"
          tabIndex={-1}
          aria-label={row.alias ? `Unredact ${row.alias}` : 'Hide again'}
          title={row.alias ? 'Write this value into the report as it is (Enter)' : 'Hide it again (Enter)'}
          onClick={(event) => {
            event.stopPropagation();
            // The second click of a double one may land on a button that the first brought up.
            if (event.detail < 2) toggle(row);
          }}
          onDoubleClick={(event) => event.stopPropagation()}
        >
          {row.alias ? 'Unredact' : 'Hide again'}
        </Button>
      )}
    </div>
  );

  return (
    <section aria-label="Hidden values" className={styles.hidden}>
      <h3>
        Hidden values <span className={styles.count}>shown only here</span>
      </h3>
      <div className={styles.wrapping}>
        {groups.map(({ kind, rows: { length } }) => (
          <Chip
            key={kind}
            aria-pressed={kind === only?.kind}
            onClick={() => chooseKind(kind === only?.kind ? null : kind)}
          >
            {KIND_LABELS[kind]} <strong>{formatCount(length)}</strong>
          </Chip>
        ))}
      </div>
      {rows.length === 0 ? (
        <EmptyNote title="Nothing had to be hidden" />
      ) : (
        <VirtualList
          label="Aliases and their values"
          rows={rows}
          rowHeight={44}
          selected={selected < 0 ? null : selected}
          renderRow={renderRow}
          onSelect={select}
          onRowKeyDown={(event, row) => event.key === 'Enter' && (isMasked(row) ? select(row) : toggle(row))}
        />
      )}
    </section>
  );
}
