import type { Failure } from '#shared/diagnosis/failure';
import { formatCount } from '#shared/text/format';
import { inert } from '#shared/text/inert';
import { Button } from '../ui/Button';
import { Popover } from '../ui/Popover';
import tones from '../ui/tones.module.css';
import styles from './ChangedAttributes.module.css';

type Changes = Failure['changedAttributes'];

const IN_VIEW = 2;
const IN_POPOVER = 200;
const PROBLEM_LENGTH = 1000;

export function ChangedAttributes({ changes }: { changes: Changes }) {
  return (
    <div className={styles.changed}>
      <ChangeList changes={changes.slice(0, IN_VIEW)} />
      {changes.length > IN_VIEW && (
        <Popover
          label="All changed attributes"
          trigger={(props) => (
            <Button variant="link" {...props}>
              and {formatCount(changes.length - IN_VIEW)} more
            </Button>
          )}
        >
          <ChangeList changes={changes.slice(0, IN_POPOVER)} />
          {changes.length > IN_POPOVER && <p className={tones.muted}>The log holds the rest.</p>}
        </Popover>
      )}
    </div>
  );
}

function ChangeList({ changes }: { changes: Changes }) {
  return (
    <ul aria-label="Changed attributes" className={styles.changes}>
      {changes.map(({ path, problem }) => {
        const text = inert(problem.slice(0, PROBLEM_LENGTH));
        return (
          <li key={`${path} ${problem}`} title={text}>
            {path && <code className={styles.path}>{inert(path)} </code>}
            <code>{text}</code>
          </li>
        );
      })}
    </ul>
  );
}
