import { formatCount, plural } from '#shared/text/format';
import { useTabActions } from '../state/tab';
import { Button, type ButtonProps } from '../ui/Button';
import styles from '../ui/pane.module.css';

/** Lifts the query and the time range. */
export function ShowAll({ total, variant }: { total: number; variant?: ButtonProps['variant'] }) {
  const { showAll } = useTabActions();
  return (
    <Button variant={variant} onClick={showAll}>
      Show all {formatCount(total)}
    </Button>
  );
}

/** Under a table that the query or the range has narrowed. */
export function Matches({ noun, shown, total }: { noun: string; shown: number; total: number }) {
  if (shown === 0 || shown >= total) return null;
  return (
    <p className={styles.footer}>
      {plural(shown, `${noun} matches`, `${noun}s match`)}. <ShowAll total={total} variant="link" />
    </p>
  );
}
