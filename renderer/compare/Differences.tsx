import { useState } from 'react';
import type { Absence, CallChange } from '#shared/compare/calls';
import type { CallGroup } from '#shared/compare/digest';
import { formatCount, formatDuration, plural } from '#shared/text/format';
import { inert } from '#shared/text/inert';
import { callSubject } from '#shared/timeline/wording';
import { StatusLabel } from '../calls/StatusLabel';
import { useEngine } from '../state/use-engine';
import { EmptyNote } from '../ui/EmptyNote';
import { KeepEnd } from '../ui/KeepEnd';
import { PaneHeader } from '../ui/PaneHeader';
import tones from '../ui/tones.module.css';
import { type Column, VirtualTable } from '../ui/VirtualTable';
import styles from './Compare.module.css';
import { type Focus, Replies } from './Replies';
import type { OpenReply } from './ReplyCard';
import { engineOf, type Sides } from './use-sides';

const ABSENCES: Record<Absence, { label: string; meaning: string }> = {
  'not-made': { label: 'not made', meaning: 'This run made no such call.' },
  'not-logged': { label: 'not logged', meaning: 'The log shows no such call, but it does not show every call.' },
  unmatched: {
    label: 'can’t tell',
    meaning: 'This run made calls of this kind, but no address in the logs ties one to this resource.',
  },
};

function renderSide({ kind, absence }: CallChange, group: CallGroup | null) {
  if (kind === 'count') return <span className={tones.muted}>{plural(group?.count ?? 0, 'call')}</span>;
  if (!group) {
    const { label, meaning } = ABSENCES[absence!];
    return (
      <span className={tones.muted} title={meaning}>
        {label}
      </span>
    );
  }
  if (kind === 'duration') return formatDuration(group.duration ?? 0);
  return <StatusLabel status={group.status} />;
}

function renderSubject({ subject }: CallChange) {
  return (
    <code>
      <KeepEnd>{inert(callSubject(subject))}</KeepEnd>
    </code>
  );
}

const COLUMNS: Column<CallChange>[] = [
  { key: 'resource', title: 'Resource', width: 90, grow: 1, render: renderSubject },
  {
    key: 'rpc',
    title: 'RPC',
    width: 70,
    grow: 0.5,
    render: ({ subject }) => (
      <span className={tones.muted} title={inert(subject.rpc)}>
        {inert(subject.rpc)}
      </span>
    ),
  },
  { key: 'before', title: 'Before', width: 80, render: (change) => renderSide(change, change.before) },
  { key: 'after', title: 'After', width: 80, render: (change) => renderSide(change, change.after) },
];

function culpritOf(sides: Sides): Focus | undefined {
  for (const side of ['after', 'before'] as const) {
    const { failure } = sides[side];
    const call = failure?.call ?? failure?.suspectCalls[0];
    if (call !== undefined) return { side, call };
  }
  return undefined;
}

/** Looks from the run in which the call went wrong. */
function focusOn({ before, after }: CallChange): Focus {
  const isBeforeWorse = before && before.status !== 'ok' && after?.status === 'ok';
  return after && !isBeforeWorse ? { side: 'after', call: after.call } : { side: 'before', call: before!.call };
}

function summarise(changes: CallChange[]): string {
  const count = (kind: CallChange['kind']) => changes.filter((change) => change.kind === kind).length;
  const counts = { outcome: count('outcome'), duration: count('duration'), number: count('count') };
  const found = Object.entries(counts).filter(([, amount]) => amount > 0);
  return found.map(([aspect, amount]) => `${formatCount(amount)} in ${aspect}`).join(', ');
}

/** The calls that differ, beside the API replies of the chosen one. */
export function Differences({ sides, onOpenReply }: { sides: Sides; onOpenReply: OpenReply }) {
  const { before, after } = sides;
  const [chosen, setChosen] = useState<{ row: number; focus: Focus }>();
  const changes = useEngine(async () => {
    await Promise.all([before, after].map((side) => engineOf(side).locateFailures(side.run)));
    const digest = await engineOf(before).callDigest(before.run);
    return engineOf(after).callChanges(after.run, digest);
  }, [before.version, after.version]);
  if (!changes) return <EmptyNote title="Comparing…" />;

  const isPartial = before.isTrimmed || after.isTrimmed;
  const focus = chosen?.focus ?? culpritOf(sides) ?? (changes[0] && focusOn(changes[0]));
  const row = chosen?.row ?? changes.findIndex((change) => focus && change[focus.side]?.call === focus.call);
  return (
    <div className={styles.columns}>
      <section aria-label="Calls that differ" className={styles.column}>
        <PaneHeader title="Calls that differ" note={changes.length > 0 && summarise(changes)} />
        {changes.length === 0 ? (
          <EmptyNote title={isPartial ? 'No difference shows in the calls that were kept' : 'No call differs'}>
            {!isPartial && 'As far as both logs show, none changed in outcome or in number, and none took much longer.'}
          </EmptyNote>
        ) : (
          <VirtualTable
            label="Calls that differ"
            columns={COLUMNS}
            rows={changes}
            selected={row < 0 ? null : row}
            onSelect={(change, index) => setChosen({ row: index, focus: focusOn(change) })}
          />
        )}
      </section>
      <section aria-label="API replies" className={styles.column}>
        {focus ? (
          <Replies sides={sides} focus={focus} onOpenReply={onOpenReply} />
        ) : (
          <EmptyNote title="There is no failed or changed call whose replies to compare" />
        )}
      </section>
    </div>
  );
}
