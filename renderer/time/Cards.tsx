import type { Call } from '#shared/calls/call';
import type { Run } from '#shared/calls/run';
import { quoteValue } from '#shared/search/query';
import { formatCount, formatDuration, plural } from '#shared/text/format';
import { inert } from '#shared/text/inert';
import { phasesOf } from '#shared/timeline/phases';
import { hull, lengthOf, type Span } from '#shared/timeline/span';
import type { ApiTiming, Retried } from '#shared/timing/api-timing';
import type { CallTiming } from '#shared/timing/call-timing';
import type { Total } from '#shared/timing/totals';
import { StatusLabel } from '../calls/StatusLabel';
import { useTab, useTabActions } from '../state/tab';
import { LoadChart } from './LoadChart';
import { Card, type Ranked, Ranking } from './Ranking';
import styles from './Time.module.css';

function describeRetries({ retries, throttled, cause }: Retried): string {
  const why = throttled > 0 ? `${formatCount(throttled)} throttled` : cause;
  return inert([plural(retries, 'retry', 'retries'), why].filter(Boolean).join(', '));
}

function ofTotal({ name, count, time, longest }: Total<Span>, open: () => void): Ranked {
  return {
    name,
    detail: count > 1 && `${formatCount(count)} × up to ${formatDuration(lengthOf(longest))}`,
    time,
    open,
  };
}

/** The breakdowns, with any trouble first. Each row leads to its calls or exchanges. */
export function Cards({ run, calls, api }: { run: Run; calls: CallTiming; api: ApiTiming | null }) {
  const actions = useTabActions();
  const isLive = useTab((tab) => tab.status.isLive);

  const ofCall = (call: Call): Ranked => ({
    name: call.address ?? call.resourceType ?? call.provider ?? '',
    detail: (
      <>
        {inert(call.rpc)} {call.status !== 'ok' && <StatusLabel status={call.status} />}
      </>
    ),
    time: lengthOf(call),
    open: () => actions.selectCall({ run: run.index, call: call.index, requestId: call.requestId }),
  });
  const listCalls = (field: string) => (total: Total<Call>) =>
    ofTotal(total, () => {
      actions.setQuery(`${field}:${quoteValue(total.name)}`);
      actions.showPane('calls');
    });
  function openExchange(entry: number): void {
    actions.setQuery('');
    actions.selectExchange(entry);
  }
  const phases = calls.byPhase.map(({ name, time }) => ({
    name,
    time,
    open: () => actions.setRange(hull(phasesOf(run).filter((phase) => phase.name === name))),
  }));
  const retried = (api?.retried ?? []).map((each) => ({
    name: each.operation,
    detail: describeRetries(each),
    time: each.lost,
    open: () => openExchange(each.entry),
  }));
  const operations = (api?.byOperation ?? []).map((total) => {
    const row = ofTotal(total, () => openExchange(total.longest.entry));
    const isUnanswered = total.longest.response === null;
    return isUnanswered ? { ...row, detail: [row.detail, 'no reply'].filter(Boolean).join(' with ') } : row;
  });
  const [shown, count] = [calls.unended.longest.length, calls.unended.count];
  const unendedTitle = calls.isTrimmed ? 'No end in this log' : isLive ? 'Still running' : 'Did not finish';

  return (
    <div className={styles.cards}>
      {count > 0 && (
        <Card title={unendedTitle} note={`${shown < count ? `the ${shown} longest of ` : ''}${plural(count, 'call')}`}>
          <Ranking rows={calls.unended.longest.map((call) => ({ ...ofCall(call), detail: inert(call.rpc) }))} />
        </Card>
      )}
      {retried.length > 0 && (
        <Card title="Retries and throttling" note={calls.isTrimmed ? 'of those kept' : 'time lost'}>
          <Ranking rows={retried} />
        </Card>
      )}
      <Card title="Slowest calls" note={calls.isTrimmed ? 'of those kept' : undefined}>
        <Ranking rows={calls.slowest.map(ofCall)} whenEmpty="The log records no calls." />
      </Card>
      {!calls.isTrimmed && (
        <>
          <Card title="Calls open at once">
            <LoadChart timing={calls} />
          </Card>
          <Card title="By phase">
            <Ranking rows={phases} whenEmpty="The log does not mark this run's phases." />
          </Card>
          <Card title="By RPC" note="summed">
            <Ranking rows={calls.byRpc.map(listCalls('rpc'))} whenEmpty="The log records no calls." />
          </Card>
          <Card title="By resource type" note="summed">
            <Ranking rows={calls.byType.map(listCalls('type'))} whenEmpty="No call names a resource type." />
          </Card>
          <Card title="By API operation" note="summed">
            <Ranking
              rows={operations}
              whenEmpty={api ? 'The provider logged no HTTP exchanges.' : 'Reading the HTTP exchanges…'}
            />
          </Card>
        </>
      )}
    </div>
  );
}
