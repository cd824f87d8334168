import { compareVersions, type VersionRow } from '#shared/compare/versions';
import { inert } from '#shared/text/inert';
import { Chip } from '../ui/Chip';
import tones from '../ui/tones.module.css';
import styles from './Compare.module.css';
import type { Sides } from './use-sides';

function describe({ name, before, after, isChanged }: VersionRow): string {
  if (isChanged) return `${name} changed from ${before} to ${after}`;
  if (before === after) return before === null ? `${name}: no version logged` : `${name} ${before} in both`;
  return `${name} ${before ?? after}, logged only ${before === null ? 'after' : 'before'}`;
}

export function Versions({ before, after }: Sides) {
  const rows = compareVersions(before.facts, after.facts);
  const isSameBug = !!before.failure?.signature && before.failure.signature === after.failure?.signature;
  return (
    <section aria-label="Versions" className={styles.versions}>
      <h3>Versions</h3>
      {rows.length === 0 && <span className={tones.muted}>Neither log shows any.</span>}
      {rows.map((row) => (
        <Chip key={row.name} tone={row.isChanged ? 'warning' : 'muted'}>
          {inert(describe(row))}
        </Chip>
      ))}
      {before.failure && after.failure && (
        <Chip tone="warning">
          Both runs failed{isSameBug ? ', with the same crash' : ''}: a good run would show more
        </Chip>
      )}
      {(before.isTrimmed || after.isTrimmed) && (
        <Chip tone="warning">Trimmed log: only the calls it keeps are compared</Chip>
      )}
    </section>
  );
}
