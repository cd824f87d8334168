import { inert } from '#shared/text/inert';
import { useTab, useTabActions } from '../state/tab';
import { asksForAddress } from '../state/tab-state';
import { useEngine } from '../state/use-engine';
import { Button } from '../ui/Button';

/** In a pane that the query has emptied. Any key may name a log field, so a mistyped one is no error. */
export function DidYouMean() {
  const query = useTab((tab) => tab.query);
  const run = useTab((tab) => tab.run);
  const foundNothing = useTab(({ search }) => search.isFiltering && search.isDone && search.count === 0);
  const { setQuery } = useTabActions();
  const answer = useEngine(
    async (engine) => ({ query, meant: foundNothing ? await engine.correction(query, run) : null }),
    [query, run, foundNothing],
  );
  const meant = answer?.query === query && answer.meant;
  if (!meant) return null;
  return (
    <p>
      {asksForAddress(query) &&
        !asksForAddress(meant) &&
        'The log ties no call to that address, but lines may name it. '}
      Did you mean{' '}
      <Button variant="link" onClick={() => setQuery(meant)}>
        <code>{inert(meant)}</code>
      </Button>
      ?
    </p>
  );
}
