import { useTab } from '../state/tab';
import { Button } from '../ui/Button';
import styles from './Progress.module.css';

export function Progress() {
  const engine = useTab((tab) => tab.engine);
  const percent = useTab((tab) => Math.floor(tab.status.progress * 100));
  return (
    <span className={styles.progress}>
      <progress aria-label="Reading" max={100} value={percent} />
      <span className={styles.percent}>{percent}%</span>
      <Button variant="link" onClick={() => engine.cancel()}>
        Cancel
      </Button>
    </span>
  );
}
