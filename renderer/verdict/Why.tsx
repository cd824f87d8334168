import { Check, CircleHelp } from 'lucide-react';
import type { Failure } from '#shared/diagnosis/failure';
import { inert } from '#shared/text/inert';
import { useTabActions } from '../state/tab';
import { Chip } from '../ui/Chip';
import { Popover } from '../ui/Popover';
import tones from '../ui/tones.module.css';
import styles from './Why.module.css';

/** How sure the verdict is, and the lines that it rests on. */
export function Why({ failure }: { failure: Failure }) {
  const { selectEntry } = useTabActions();
  const { label, tone, sentence } = certainty(failure);
  return (
    <Popover
      label="Why?"
      trigger={(props) => (
        <Chip tone={tone} {...props}>
          {tone === 'success' ? <Check size={13} /> : <CircleHelp size={13} />}
          {label}
        </Chip>
      )}
    >
      {(close) => (
        <>
          <h2>{sentence}</h2>
          <ol aria-label="Evidence" className={styles.evidence}>
            {failure.evidence.map(({ entry, line, reason }) => (
              <li key={`${entry} ${reason}`}>
                <button
                  type="button"
                  onClick={() => {
                    close();
                    selectEntry(entry);
                  }}
                >
                  <code>line {line}</code> <span>{inert(reason)}</span>
                </button>
              </li>
            ))}
          </ol>
          {failure.signature && (
            <p className={tones.muted}>
              Signature <code>{failure.signature}</code>: crashes that share it are likely the same bug.
            </p>
          )}
        </>
      )}
    </Popover>
  );
}

function certainty({ address, requestId, suspectAddresses, resourceType, rpc, kind }: Failure) {
  if (address)
    return { label: 'Certain · why?', tone: 'success', sentence: 'The log proves which resource it was.' } as const;
  if (requestId) {
    const sentence = 'The log proves which call it was, but not which resource that call was for.';
    return { label: 'Call certain, resource not · why?', tone: 'warning', sentence } as const;
  }
  if (suspectAddresses.length) {
    return {
      label: 'Not proven · why?',
      tone: 'warning',
      sentence: 'The log does not single out one resource.',
    } as const;
  }
  if (kind !== 'interrupted' && (resourceType || /Resource|DataSource/.test(rpc ?? ''))) {
    return {
      label: 'Resource unknown · why?',
      tone: 'warning',
      sentence: 'The log does not name the resource.',
    } as const;
  }
  return { label: 'Why?', tone: 'plain', sentence: 'The verdict rests on these lines.' } as const;
}
