import { useTab, useTabActions } from '../state/tab';
import { asksForAddress } from '../state/tab-state';
import { Button } from '../ui/Button';
import pane from '../ui/pane.module.css';

/** Without this, a resource whose last call is not proven would seem never to have failed. */
export function AddressNote() {
  const query = useTab((tab) => tab.query);
  const { setQuery } = useTabActions();
  if (!asksForAddress(query)) return null;
  return (
    <p className={pane.footer}>
      Only calls that are proven to be the resource’s are listed, and it may have made others.{' '}
      {!query.includes('*') && (
        <Button variant="link" onClick={() => setQuery(query.replace(/(?<=^|\s)addr:/g, ''))}>
          Show the lines that name it
        </Button>
      )}
    </p>
  );
}
