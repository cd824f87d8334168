import { inert } from '#shared/text/inert';
import { bridge } from '../state/bridge';
import { runCommand, useCommand } from '../state/commands';
import { useTab } from '../state/tab';
import { closeTab } from '../state/tabs';
import { Button } from '../ui/Button';
import { EmptyNote } from '../ui/EmptyNote';
import { Notices } from './Notices';
import { Progress } from './Progress';
import styles from './TabBody.module.css';
import { Workspace } from './Workspace';

/** The panes of the active log, or the reason that there is nothing to show in them. */
export function TabBody() {
  const { id } = useTab((tab) => tab.info);
  const generation = useTab((tab) => tab.status.generation);
  const hasContent = useTab(({ death, status }) => !death && (status.entryCount > 0 || status.provisional !== null));
  useCommand('reload', () => bridge.reloadTab(id));
  useCommand('close-tab', () => closeTab(id));

  if (!hasContent) return <NothingRead />;
  return (
    <>
      <Notices />
      <Workspace key={generation} />
    </>
  );
}

function NothingRead() {
  const name = inert(useTab((tab) => tab.info.name));
  const death = useTab((tab) => tab.death);
  const { phase, error, notices } = useTab((tab) => tab.status);
  if (death) return <Stopped title={`Faultline stopped reading ${name}`} reason={death} />;
  if (error) return <Stopped title={`${name} could not be read`} reason={error} />;
  if (phase === 'cancelled') return <Stopped title={`${name} was not read`} reason="Reading was cancelled." />;
  if (phase === 'ready') return <Stopped title={`${name} holds no entries`} reason={notices.join(' ')} />;
  return (
    <div className={styles.waiting}>
      <h1 className="visually-hidden">{name}</h1>
      <EmptyNote title={`Opening ${name}`}>
        <Progress />
      </EmptyNote>
    </div>
  );
}

function Stopped({ title, reason }: { title: string; reason: string }) {
  return (
    <div className={styles.stopped}>
      <div role="alert">
        <h1>{title}</h1>
        <p>{inert(reason)}</p>
      </div>
      <div className={styles.choices}>
        <Button variant="primary" onClick={() => runCommand('reload')}>
          Reload
        </Button>
        <Button onClick={() => runCommand('close-tab')}>Close tab</Button>
      </div>
    </div>
  );
}
