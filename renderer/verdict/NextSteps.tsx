import { Terminal } from 'lucide-react';
import { useState } from 'react';
import type { Failure } from '#shared/diagnosis/failure';
import { inert } from '#shared/text/inert';
import { bridge } from '../state/bridge';
import { Button } from '../ui/Button';
import { Chip } from '../ui/Chip';
import { CopyButton } from '../ui/CopyButton';
import { Popover } from '../ui/Popover';
import styles from './Verdict.module.css';

const SHELLS = [
  ['bash', 'bash'],
  ['powershell', 'PowerShell'],
] as const;

/** A long command wraps between its options, and not after their hyphens. */
const BEFORE_OPTION = /(?<= )(?=['"]?-)/;

/** Commands that would get what this log lacks, or get round the crash. */
export function NextSteps({ steps }: { steps: Failure['nextSteps'] }) {
  const [shell, setShell] = useState<'bash' | 'powershell'>(bridge.platform === 'win32' ? 'powershell' : 'bash');
  if (steps.length === 0) return null;
  const label = steps.length > 1 ? 'Next steps' : 'Next step';
  return (
    <Popover
      label={label}
      className={styles.prose}
      trigger={(props) => (
        <Chip tone="link" {...props}>
          <Terminal size={13} />
          {label}
        </Chip>
      )}
    >
      <div className={styles.top}>
        <h2 className={styles.title}>{label}</h2>
        {SHELLS.map(([id, name]) => (
          <Button key={id} variant="quiet" aria-pressed={shell === id} onClick={() => setShell(id)}>
            {name}
          </Button>
        ))}
      </div>
      {steps.map((step) => (
        <div key={step.reason}>
          <p>{inert(step.reason)}</p>
          <div className={styles.command}>
            <pre>
              {inert(step[shell])
                .split(BEFORE_OPTION)
                .map((part, at) => (
                  <span key={at}>{part}</span>
                ))}
            </pre>
            <CopyButton text={inert(step[shell])} />
          </div>
        </div>
      ))}
      {steps.some((step) => / plan\b/.test(step.bash)) && (
        <p>
          Add the options that you usually give, such as <code>-var</code>.
        </p>
      )}
    </Popover>
  );
}
