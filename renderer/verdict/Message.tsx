import type { Failure } from '#shared/diagnosis/failure';
import { shortFunction, shortPlace } from '#shared/go/frame-label';
import { openingLine } from '#shared/text/headline';
import { inert } from '#shared/text/inert';
import { useTabActions } from '../state/tab';
import { ExternalLink } from '../ui/ExternalLink';
import tones from '../ui/tones.module.css';
import styles from './Message.module.css';

/** More would not be in view anyway, and the log holds the whole. */
const MESSAGE_LENGTH = 1000;

function wordsBeforePlace(message: string): string {
  if (!message) return 'The message is not in this log, but the stack shows ';
  return message.startsWith('SIGQUIT') ? ' while waiting at ' : ' at ';
}

/** What the program said as it failed, and where. */
export function Message({ failure, canShow }: { failure: Failure; canShow: boolean }) {
  const { selectEntry } = useTabActions();
  const { frame, entry } = failure;
  const message = inert(openingLine(failure)?.slice(0, MESSAGE_LENGTH) ?? '');
  if (!message && !frame) return null;
  const place = frame && inert(shortPlace(frame));
  return (
    <p className={styles.messageLine}>
      {message && (
        <button
          type="button"
          className={styles.message}
          title={message}
          disabled={!canShow}
          onClick={() => selectEntry(entry)}
        >
          <span className={frame ? undefined : styles.wrapped}>{message}</span>
        </button>
      )}
      {frame && (
        <span className={styles.place} title={inert(shortFunction(frame))}>
          <span className={tones.muted}>{wordsBeforePlace(message)}</span>
          <code>{frame.url ? <ExternalLink href={frame.url}>{place}</ExternalLink> : place}</code>
        </span>
      )}
    </p>
  );
}
