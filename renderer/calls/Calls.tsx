import { useMemo } from 'react';
import type { CallsView } from '#shared/api/tables';
import type { Call } from '#shared/calls/call';
import type { Run } from '#shared/calls/run';
import { inert } from '#shared/text/inert';
import type { CallColumn } from '#shared/timeline/call-order';
import { callDuration } from '#shared/timeline/wording';
import { DidYouMean } from '../search/DidYouMean';
import { Matches, ShowAll } from '../search/ShowAll';
import { useRun, useTab, useTabActions, useTabStore } from '../state/tab';
import { asksForAddress, hasTypedQuery } from '../state/tab-state';
import { useEngine } from '../state/use-engine';
import { useKept } from '../state/use-kept';
import { useTimeFormat } from '../state/use-time-format';
import { EmptyNote } from '../ui/EmptyNote';
import { KeepEnd } from '../ui/KeepEnd';
import tones from '../ui/tones.module.css';
import { type Column, type Sort, VirtualTable } from '../ui/VirtualTable';
import styles from './Calls.module.css';
import { openCall, showCallMenu } from './call-menu';
import { NoCalls } from './NoCalls';
import { StatusLabel } from './StatusLabel';
import { Story } from './Story';
import { useCallCount } from './use-call-count';

function Resource({ call: { address, resourceType } }: { call: Call }) {
  if (!address) {
    return (
      <code title="The log does not show which resource" className={tones.muted}>
        {inert(resourceType ?? '')}
      </code>
    );
  }
  return (
    <code>
      <KeepEnd>{inert(address)}</KeepEnd>
    </code>
  );
}

function columnsFor({ axis }: Run, formatTime: (time: number) => string): Column<Call, CallColumn>[] {
  const isTimed = axis === 'time';
  const columns: Column<Call, CallColumn>[] = [
    {
      key: 'start',
      title: isTimed ? 'Start' : 'Order',
      width: isTimed ? 92 : 56,
      optional: true,
      render: (call) => <code className={tones.muted}>{isTimed ? formatTime(call.start) : call.index + 1}</code>,
    },
    { key: 'status', title: 'Status', width: 96, render: (call) => <StatusLabel status={call.status} /> },
    {
      key: 'rpc',
      title: 'RPC',
      width: 180,
      render: (call) => (
        <>
          {inert(call.rpc)} <span className={tones.muted}>{call.action}</span>
        </>
      ),
    },
    { key: 'resource', title: 'Resource', width: 140, grow: 1, render: (call) => <Resource call={call} /> },
    {
      key: 'provider',
      title: 'Provider',
      width: 60,
      grow: 0.15,
      optional: true,
      render: (call) => inert(call.provider ?? ''),
    },
    {
      key: 'duration',
      title: 'Duration',
      width: 76,
      optional: true,
      numeric: true,
      render: (call) => callDuration(call, axis),
    },
  ];
  return isTimed ? columns : columns.filter(({ key }) => key !== 'duration');
}

/** A call that the log does not tie to its resource would otherwise seem never to have been made. */
function UnprovenNote() {
  const isByAddress = useTab(({ query }) => asksForAddress(query));
  if (!isByAddress) return null;
  return (
    <p className={styles.unproven}>
      The resource may have made other calls, which the log does not tie to it. A <code>type:</code> query lists those
      too.
    </p>
  );
}

export function Calls() {
  const run = useRun();
  return run ? <CallsOfRun key={run.index} run={run} /> : <NoCalls />;
}

function CallsOfRun({ run }: { run: Run }) {
  const store = useTabStore();
  const { selectCall } = useTabActions();
  const formatTime = useTimeFormat();
  const [sort, setSort] = useKept<Sort<CallColumn>>('order of calls', { key: 'start', descending: false });
  const search = useTab((tab) => (hasTypedQuery(tab) ? tab.search : null));
  const range = useTab((tab) => tab.range);
  const selected = useTab(({ selection: { call } }) => (call?.run === run.index ? call.call : null));

  const total = useCallCount() ?? 0;

  const view = useMemo<CallsView>(
    () => ({ run: run.index, column: sort.key, isDescending: sort.descending, narrowing: search ? 'search' : range }),
    [run.index, sort, search, range],
  );
  const rows = useEngine(
    async (engine) => ({
      count: await engine.callCount(view),
      version: {},
      load: (from: number, to: number) => engine.callRows(view, from, to),
    }),
    [view],
  );
  const row = useEngine((engine) => (selected === null ? null : engine.rowOfCall(view, selected)), [view, selected]);

  if (!rows || (rows.count === 0 && !view.narrowing)) return <NoCalls isPending={!rows} />;
  if (rows.count === 0) {
    return (
      <EmptyNote title={search && !search.isDone ? 'Searching…' : 'No call matches'}>
        <DidYouMean />
        <p>Only calls of this run are listed, within the query and the range.</p>
        <UnprovenNote />
        <ShowAll total={total} />
      </EmptyNote>
    );
  }
  return (
    <div className={styles.calls}>
      <div className={styles.table}>
        <VirtualTable
          label="Calls"
          columns={columnsFor(run, formatTime)}
          rows={rows}
          sort={sort}
          onSort={setSort}
          selected={row}
          onSelect={(call) => selectCall({ run: run.index, call: call.index, requestId: call.requestId })}
          onActivate={(call) => openCall(store, run.index, call, 'log')}
          onRowMenu={(call) => showCallMenu(store, run.index, call)}
        />
        <UnprovenNote />
        {view.narrowing && <Matches noun="call" shown={rows.count} total={total} />}
      </div>
      <Story run={run} selected={selected} />
    </div>
  );
}
