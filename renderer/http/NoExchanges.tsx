import type { HttpCounts } from '#shared/api/http';
import { formatCount } from '#shared/text/format';
import { DidYouMean } from '../search/DidYouMean';
import { ShowAll } from '../search/ShowAll';
import { useTab } from '../state/tab';
import { isCallQuery, isReading } from '../state/tab-state';
import { EmptyNote } from '../ui/EmptyNote';

/** Says why the table is empty. */
export function NoExchanges({ counts }: { counts: HttpCounts | undefined }) {
  const isForCall = useTab((tab) => isCallQuery(tab.query));
  const isBusy = useTab(({ status, search }) => isReading(status) || !search.isDone);
  const isDetailed = useTab(({ status }) => status.finestLevel === 'trace' || status.finestLevel === 'debug');

  if (!counts || isBusy) return <EmptyNote title="Looking for API traffic…" />;
  if (counts.total === 0) {
    return (
      <EmptyNote title="This run logged no API traffic">
        {isDetailed
          ? 'Either it called no API, or its providers do not log their requests. Many do so only when TF_LOG itself is set: TF_LOG_PROVIDER is not enough.'
          : 'Providers log their requests at DEBUG and TRACE. Capture the run again with TF_LOG=TRACE.'}
      </EmptyNote>
    );
  }

  return (
    <EmptyNote title={isForCall ? 'The log ties no API traffic to this call' : 'No exchange matches'}>
      <DidYouMean />
      <p>
        {isForCall &&
          counts.withoutCall > 0 &&
          `It cannot tell which call made ${formatCount(counts.withoutCall)} of this run’s requests.`}
      </p>
      <ShowAll total={counts.total} />
    </EmptyNote>
  );
}
