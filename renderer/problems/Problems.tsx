import { useMemo, useState } from 'react';
import type { ProblemRow, ProblemTotals } from '#shared/api/problems';
import { formatCount, plural } from '#shared/text/format';
import { inert } from '#shared/text/inert';
import { DidYouMean } from '../search/DidYouMean';
import { Matches, ShowAll } from '../search/ShowAll';
import { useIsReading, useTab, useTabActions } from '../state/tab';
import { isCallQuery } from '../state/tab-state';
import { toggled } from '../state/toggled';
import { useEngine } from '../state/use-engine';
import { useTimeFormat } from '../state/use-time-format';
import { Button } from '../ui/Button';
import { copyText } from '../ui/clipboard';
import { showContextMenu } from '../ui/context-menu';
import { EmptyNote } from '../ui/EmptyNote';
import pane from '../ui/pane.module.css';
import { VirtualTable } from '../ui/VirtualTable';
import { problemColumns } from './columns';

export function Problems() {
  const engine = useTab((tab) => tab.engine);
  const run = useTab((tab) => tab.run);
  const search = useTab((tab) => tab.search);
  const entry = useTab((tab) => tab.selection.entry);
  // Choosing a failure writes a `call:` query, which must not empty the list that it was chosen from.
  const filtered = useTab((tab) => tab.search.isFiltering && (tab.range !== null || !isCallQuery(tab.query)));
  const { selectEntry, selectFailure } = useTabActions();
  const formatTime = useTimeFormat();
  const isRead = !useIsReading();
  const [open, setOpen] = useState<string[]>([]);
  const [chosen, setChosen] = useState<{ index: number; entry: number; search: number } | null>(null);

  const list = useEngine(async () => {
    const view = { run, filtered, open };
    return isRead ? { view, totals: await engine.problemTotals(view) } : null;
  }, [isRead, run, filtered, open, search]);
  const rowOfEntry = useEngine(
    () => (list && entry !== null ? engine.problemRowOf(list.view, entry) : null),
    [list, entry],
  );
  const rows = useMemo(
    () =>
      list && {
        count: list.totals.rows,
        version: list,
        load: (from: number, to: number) => engine.problemRows(list.view, from, to),
      },
    [engine, list],
  );

  if (!list || !rows) return <EmptyNote title="Reading the log…">Problems are listed once it is read.</EmptyNote>;
  if (rows.count === 0) return <NoProblems totals={list.totals} />;

  const toggle = ({ key }: ProblemRow) => setOpen([...toggled(open, key)]);
  const filterId = filtered ? search.id : 0;

  function select(row: ProblemRow, index: number): void {
    setChosen({ index, entry: row.entry, search: filterId });
    if (row.failure === null) selectEntry(row.entry, { stay: true });
    else selectFailure(row.failure);
  }

  return (
    <>
      <VirtualTable
        label="Problems"
        columns={problemColumns(formatTime, toggle)}
        rows={rows}
        // A group and its first occurrence stand for the same entry.
        selected={chosen?.entry === entry && chosen.search === filterId ? chosen.index : rowOfEntry}
        onSelect={select}
        onActivate={(row) => selectEntry(row.entry)}
        onRowKeyDown={(event, row) => {
          if (row.open === null || ![' ', row.open ? 'ArrowLeft' : 'ArrowRight'].includes(event.key)) return;
          event.preventDefault();
          toggle(row);
        }}
        onRowMenu={(row) =>
          showContextMenu([
            ['Show in Log', () => selectEntry(row.entry)],
            ['Copy', () => copyText(inert([row.subject, row.title].filter(Boolean).join(': ')))],
          ])
        }
      />
      <Footnote totals={list.totals} />
    </>
  );
}

function NoProblems({ totals }: { totals: ProblemTotals }) {
  return (
    <>
      <EmptyNote title={totals.allGroups ? 'No problem matches' : 'No failures, errors or warnings'}>
        {totals.allGroups > 0 && <DidYouMean />}
        {totals.allGroups > 0 && <ShowAll total={totals.allGroups} />}
      </EmptyNote>
      <Footnote totals={totals} />
    </>
  );
}

function Footnote({ totals: { groups, allGroups, noise } }: { totals: ProblemTotals }) {
  const { setQuery, showPane } = useTabActions();
  function showWarnings(): void {
    setQuery('level:>=warn');
    showPane('log');
  }
  return (
    <>
      <Matches noun="problem" shown={groups} total={allGroups} />
      <OtherRuns />
      {noise > 0 && (
        <p className={pane.footer}>
          Left out: {plural(noise, 'entry', 'entries')} that healthy runs log too.{' '}
          <Button variant="link" onClick={showWarnings}>
            Show every error and warning in the log
          </Button>
        </p>
      )}
    </>
  );
}

/** Says whose problems these are, and leads to a failure that they leave out. */
function OtherRuns() {
  const { runs, failures } = useTab((tab) => tab.status);
  const run = useTab((tab) => tab.run);
  const { setRun } = useTabActions();
  if (runs.length < 2) return null;
  const failed = failures.find((failure) => failure.run !== run)?.run;
  return (
    <p className={pane.footer}>
      Only run {formatCount(run + 1)} of {formatCount(runs.length)} is listed.{' '}
      {failed !== undefined && (
        <Button variant="link" onClick={() => setRun(failed)}>
          Show run {formatCount(failed + 1)}, which failed
        </Button>
      )}
    </p>
  );
}
