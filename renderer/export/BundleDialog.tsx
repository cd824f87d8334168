import { Copy, ExternalLink, ShieldCheck, TriangleAlert } from 'lucide-react';
import { useState } from 'react';
import type { Bundle } from '#shared/report/bundle';
import { formatSize, plural } from '#shared/text/format';
import { bridge } from '../state/bridge';
import { Button } from '../ui/Button';
import { copyText } from '../ui/clipboard';
import { Dialog } from '../ui/Dialog';
import { EmptyNote } from '../ui/EmptyNote';
import { toast } from '../ui/toast';
import { Choices } from './Choices';
import styles from './export.module.css';
import { HiddenValues } from './HiddenValues';
import { Preview } from './Preview';
import { useBundle, useRequest } from './use-bundle';

export function BundleDialog({ onClose }: { onClose(): void }) {
  const [request, change] = useRequest();
  const { bundle, error, isStale, current } = useBundle(request);
  const [search, setSearch] = useState('');
  const [chosenAlias, chooseAlias] = useState<string | null>(null);
  const [saveError, setSaveError] = useState<string | null>(null);

  // A failure to make the bundle is already on show.
  const withBundle = (deliver: (made: Bundle) => unknown) => () => void current.then(deliver, () => {});

  async function save({ name, zip }: Bundle): Promise<void> {
    const result = await bridge.saveFile(name, zip);
    setSaveError(result.outcome === 'failed' ? result.message : null);
    if (result.outcome !== 'saved') return;
    onClose();
    toast(`Saved ${result.name} in ${result.folder}`, 'notice');
  }

  const footer = (
    <>
      <p role="status" className={styles.total}>
        <ShieldCheck size={16} aria-hidden />
        {bundle && !isStale ? (
          <span>
            <strong>{formatSize(bundle.zip.length)}</strong> zip · {plural(bundle.replacements.length, 'value')} hidden
            · nothing is uploaded
          </span>
        ) : (
          !error && 'Trimming and redacting…'
        )}
      </p>
      <Button onClick={withBundle(({ files }) => copyText(files.find(({ name }) => name === 'report.md')!.text))}>
        <Copy size={14} aria-hidden /> Copy Markdown
      </Button>
      <Button
        disabled={!bundle?.issue}
        title={
          bundle?.issue
            ? `Opens a new issue for ${bundle.issue.repository} in your browser. Its address holds the start of the report.`
            : 'The log does not say which repository this belongs in.'
        }
        onClick={withBundle(({ issue }) => issue && bridge.openLink(issue.url))}
      >
        <ExternalLink size={14} aria-hidden /> Open GitHub issue
      </Button>
      <Button variant="primary" data-autofocus onClick={withBundle(save)}>
        Save zip…
      </Button>
    </>
  );

  return (
    <Dialog title="Export bug report" size="large" onClose={onClose} footer={footer}>
      <div className={styles.columns} aria-busy={isStale}>
        <Choices request={request} change={change} sections={bundle?.sections ?? []} />
        {bundle ? (
          <>
            <Preview
              bundle={bundle}
              revealed={request.reveal}
              search={search}
              onSearch={setSearch}
              onChooseAlias={chooseAlias}
            />
            <HiddenValues
              replacements={bundle.replacements}
              revealed={request.reveal}
              onReveal={(reveal) => change({ reveal })}
              chosenAlias={chosenAlias}
              onFind={(text) => {
                chooseAlias(text);
                setSearch(text);
              }}
            />
          </>
        ) : (
          <div className={styles.waiting}>
            <EmptyNote title={error ? 'The report could not be made' : 'Trimming and redacting…'}>{error}</EmptyNote>
          </div>
        )}
      </div>
      {[...(bundle?.notices ?? []), ...(saveError ? [saveError] : [])].map((notice) => (
        <p key={notice} role="alert" className={notice === saveError ? styles.failure : styles.notice}>
          <TriangleAlert size={14} aria-hidden /> {notice}
        </p>
      ))}
    </Dialog>
  );
}
