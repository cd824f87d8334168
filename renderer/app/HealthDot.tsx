import type { Health } from '../state/health';
import styles from './HealthDot.module.css';

/** Each state has a shape of its own as well as a colour. */
export function HealthDot({ health }: { health: Health }) {
  return <span role="img" aria-label={health} title={health} data-health={health} className={styles.dot} />;
}
