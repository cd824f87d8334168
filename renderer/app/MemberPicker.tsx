import { ChevronDown, FileArchive } from 'lucide-react';
import { inert } from '#shared/text/inert';
import { bridge } from '../state/bridge';
import { useTab } from '../state/tab';
import { Button } from '../ui/Button';
import { KeepEnd } from '../ui/KeepEnd';
import { Picker } from '../ui/Picker';
import { Popover } from '../ui/Popover';
import styles from './pickers.module.css';

/** Chooses the file of a zip that the tab shows. */
export function MemberPicker() {
  const id = useTab((tab) => tab.info.id);
  const members = useTab((tab) => tab.status.members);
  const member = useTab((tab) => tab.status.member);
  if (members.length < 2) return null;
  return (
    <Popover
      label="Files in the archive"
      className={styles.popover}
      trigger={(props) => (
        <Button {...props} title="Choose a file in the archive">
          <FileArchive size={14} />
          <KeepEnd className={styles.member}>{inert(member ?? 'Choose a file')}</KeepEnd>
          <ChevronDown size={14} />
        </Button>
      )}
    >
      <Picker
        label="File in the archive"
        placeholder="Filter by name"
        items={members}
        current={Math.max(0, members.indexOf(member ?? ''))}
        textOf={String}
        renderItem={(name) => <KeepEnd>{inert(name)}</KeepEnd>}
        onPick={(name) => bridge.reloadTab(id, name)}
      />
    </Popover>
  );
}
