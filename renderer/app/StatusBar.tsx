import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { COMMANDS } from '#shared/commands';
import { formatSize, plural, withVersion } from '#shared/text/format';
import { toolName } from '#shared/text/headline';
import { inert } from '#shared/text/inert';
import { runCommand } from '../state/commands';
import { describeKeys } from '../state/keys';
import { useRun, useTab } from '../state/tab';
import { isCallQuery } from '../state/tab-state';
import { Progress } from './Progress';
import styles from './StatusBar.module.css';

/** `-json` output has INFO and above too, so those do not show what TF_LOG was. */
const levelText = (level: string) =>
  level === 'trace' || level === 'debug' ? `TF_LOG=${level.toUpperCase()}` : `${level.toUpperCase()} and above`;

export function StatusBar({ children }: { children: ReactNode }) {
  return (
    <footer className={styles.bar}>
      <div className={styles.facts}>{children}</div>
      <span className={styles.privacy}>
        <Lock size={11} />
        Nothing leaves this computer
      </span>
      <button type="button" className={styles.commands} onClick={() => runCommand('palette')}>
        {describeKeys(COMMANDS.palette.keys)} commands
      </button>
    </footer>
  );
}

export function LogFacts() {
  const { phase, bytes, entryCount, lineCount, finestLevel, isLive, provisional } = useTab((tab) => tab.status);
  const isDead = useTab((tab) => tab.death !== null);
  const showsEnd = useTab((tab) => tab.pane === 'log' && tab.showsLogEnd && !isCallQuery(tab.query));
  const run = useRun();
  if (isDead || (entryCount === 0 && !provisional)) return null;
  const providers = run?.providers.map(({ name, version }) => inert(withVersion(name, version))).join(' · ');
  return (
    <>
      {phase === 'reading' && <Progress />}
      {isLive && <span className={styles.live}>{showsEnd ? 'Following' : 'Being written'}</span>}
      <span>{formatSize(bytes)}</span>
      <span>{plural(lineCount, 'line')}</span>
      {run?.tool && <span>{inert(withVersion(toolName(run.tool), run.tool.version))}</span>}
      {finestLevel !== 'none' && <span title="The most detailed level in the log">{levelText(finestLevel)}</span>}
      <span className={styles.providers} title={providers}>
        {providers}
      </span>
    </>
  );
}
