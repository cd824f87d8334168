import { TriangleAlert } from 'lucide-react';
import { soleValue } from '#shared/collections';
import type { Failure } from '#shared/diagnosis/failure';
import { plural } from '#shared/text/format';
import { changeNotes } from '#shared/text/headline';
import { AddressRow } from './Addresses';
import styles from './Verdict.module.css';

const RISKS = {
  create: 'may now exist in the cloud but not in the state',
  update: 'may have changed in the cloud but not in the state',
  delete: 'may be gone from the cloud but still in the state',
};

/** The one thing here that the user has to act on before running Terraform again. */
export function UnfinishedChanges({ changes }: { changes: Failure['unfinishedChanges'] }) {
  const tainted = changes.filter(({ isTainted }) => isTainted);
  const unsaved = changes.filter(({ isTainted }) => !isTainted);
  if (changes.length === 0) return null;
  return (
    <div role="alert" className={styles.urgent}>
      <TriangleAlert size={15} />
      <div>
        {unsaved.length > 0 && <Unsaved changes={unsaved} />}
        {tainted.length > 0 && (
          <>
            <p>
              <strong>{plural(tainted.length, 'create was', 'creates were')} cut off and saved as tainted.</strong> The
              next apply will destroy and recreate {tainted.length > 1 ? 'them' : 'it'}.
            </p>
            <AddressRow label="Tainted resources" items={tainted.map(({ address }) => ({ address }))} />
          </>
        )}
      </div>
    </div>
  );
}

function Unsaved({ changes }: { changes: Failure['unfinishedChanges'] }) {
  const kind = soleValue(changes.map(({ action }) => action));
  const isOne = changes.length === 1;
  const risk = kind
    ? `${isOne ? 'the resource' : 'the resources'} ${RISKS[kind]}`
    : 'the cloud and the state may now disagree';
  const noteOf = changeNotes(changes);
  const items = changes.map((change) => ({
    address: change.address,
    before: kind || !change.action ? undefined : change.action,
    after: change.id ? `id ${change.id}` : noteOf(change),
  }));
  return (
    <>
      <p>
        <strong>
          {plural(changes.length, kind ?? 'change')} {isOne ? 'was' : 'were'} cut off: {risk}.
        </strong>{' '}
        Check before you apply again.
      </p>
      <AddressRow label="Unfinished changes" items={items} />
    </>
  );
}
