import { Plus, X } from 'lucide-react';
import { useState } from 'react';
import { type Bundle, type BundleRequest, SECTION_LABELS } from '#shared/report/bundle';
import { formatCount, plural } from '#shared/text/format';
import { useTab } from '../state/tab';
import { toggled } from '../state/toggled';
import { Button } from '../ui/Button';
import { Chip } from '../ui/Chip';
import styles from './export.module.css';
import type { ChangeRequest } from './use-bundle';

interface Props {
  request: BundleRequest;
  change: ChangeRequest;
}

export function Choices({ request, change, sections }: Props & { sections: Bundle['sections'] }) {
  const { omit } = request;
  return (
    <div className={styles.choices}>
      <fieldset>
        <legend>
          Include <span className={styles.count}>entries</span>
        </legend>
        {sections.map(({ id, entries }) => (
          <label key={id} className={styles.check}>
            <input
              type="checkbox"
              checked={!omit.includes(id)}
              onChange={() => change({ omit: [...toggled(omit, id)] })}
            />
            {SECTION_LABELS[id]}
            <span className={styles.count}>{formatCount(entries)}</span>
          </label>
        ))}
      </fieldset>
      <Additions request={request} change={change} />
      <HideMore request={request} change={change} />
    </div>
  );
}

function Removable({ text, onRemove }: { text: string; onRemove(): void }) {
  return (
    <Chip aria-label={`Remove ${text}`} className={styles.removable} onClick={onRemove}>
      <span>{text}</span> <X size={12} aria-hidden />
    </Chip>
  );
}

function Additions({ request, change }: Props) {
  const { call, entry } = useTab((tab) => tab.selection);
  const range = useTab((tab) => tab.range);
  const run = useTab((tab) => tab.run);
  const kinds = [
    { list: 'calls', label: 'Selected call', one: 'call', item: call && { run: call.run, call: call.call } },
    { list: 'entries', label: 'Selected entry', one: 'entry', many: 'entries', item: entry },
    { list: 'ranges', label: 'Time range', one: 'time range', item: range && { run, ...range } },
  ] as const;
  const added = kinds.filter(({ list }) => request[list].length > 0);
  return (
    <fieldset>
      <legend>Add</legend>
      <div className={styles.wrapping}>
        {kinds.map(({ list, label, item }) => (
          <Button
            key={list}
            small
            disabled={item === null || request[list].some((other) => JSON.stringify(other) === JSON.stringify(item))}
            onClick={() => change({ [list]: [...request[list], item] })}
          >
            <Plus size={12} aria-hidden /> {label}
          </Button>
        ))}
      </div>
      <div className={styles.wrapping}>
        {added.map((kind) => (
          <Removable
            key={kind.list}
            text={plural(request[kind.list].length, kind.one, 'many' in kind ? kind.many : undefined)}
            onRemove={() => change({ [kind.list]: [] })}
          />
        ))}
      </div>
      <p className={styles.hint}>
        To add more, close this, select it in the window and come back. Your choices are kept.
      </p>
    </fieldset>
  );
}

function HideMore({ request: { hide, aliasNames }, change }: Props) {
  const [typed, setTyped] = useState('');
  function addTyped(): void {
    const word = typed.trim();
    if (word && !hide.includes(word)) change({ hide: [...hide, word] });
    setTyped('');
  }
  return (
    <fieldset>
      <legend>Hide more</legend>
      <label className={styles.check}>
        <input type="checkbox" checked={aliasNames} onChange={({ target }) => change({ aliasNames: target.checked })} />
        Resource and module names
      </label>
      <input
        aria-label="Word to hide"
        placeholder="A word to hide, then Enter"
        spellCheck={false}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        onKeyDown={({ key }) => key === 'Enter' && addTyped()}
        // A word that was typed and then left for the Save button must not stay in the bundle.
        onBlur={addTyped}
      />
      <div className={styles.wrapping}>
        {hide.map((word) => (
          <Removable key={word} text={word} onRemove={() => change({ hide: hide.filter((other) => other !== word) })} />
        ))}
      </div>
    </fieldset>
  );
}
