import type { ProblemsApi, ProblemView } from '#shared/api/problems';
import type { Run } from '#shared/calls/run';
import type { Analysis } from '#shared/diagnosis/analysis';
import { memoize } from '#shared/memoize';
import { type FoundProblems, findProblems } from '#shared/problems/find-problems';
import type { Problem } from '#shared/problems/problem';
import { groupProblems, type ProblemGroup, ProblemList } from '#shared/problems/problem-list';
import { countOpenCalls, runEnding, runEndings } from '#shared/problems/run-ending';
import { isTrimmed } from '#shared/report/gaps';
import type { EngineContext, Filter } from '../context';

interface AllProblems extends FoundProblems {
  groups: ProblemGroup[];
  filtered: WeakMap<Filter, ProblemGroup[]>;
}

export function problemsApi(context: EngineContext): ProblemsApi {
  const byAnalysis = new WeakMap<Analysis, AllProblems>();
  const endingOf = memoize((run: Run) => runEnding(context.log, context.analysis, run));

  function all(): AllProblems {
    const { log, analysis } = context;
    if (!byAnalysis.has(analysis)) {
      const found = findProblems(log, analysis);
      byAnalysis.set(analysis, { ...found, groups: groupProblems(found.problems), filtered: new WeakMap() });
    }
    return byAnalysis.get(analysis)!;
  }

  function groupsOf(filter: Filter | null): ProblemGroup[] {
    const { groups, filtered } = all();
    if (!filter) return groups;
    if (!filtered.has(filter)) {
      const kept = groups.map(({ key, members }) => ({
        key,
        members: members.filter(({ entry }) => filter.hasEntry(entry)),
      }));
      filtered.set(
        filter,
        kept.filter(({ members }) => members.length > 0),
      );
    }
    return filtered.get(filter)!;
  }

  const listOf = (view: ProblemView) =>
    new ProblemList(groupsOf(view.filtered ? context.filter : null), new Set(view.open));

  return {
    problemTotals(view) {
      const { rowCount, groups } = listOf(view);
      return { rows: rowCount, groups: groups.length, allGroups: all().groups.length, noise: all().noise };
    },
    problemRows(view, from, to) {
      const list = listOf(view);
      return Array.from({ length: Math.min(to, list.rowCount) - from }, (_, at) => list.row(from + at, context.log));
    },
    problemRowOf: (view, entry) => listOf(view).rowOf(entry),
    errorEntryOf(index, address) {
      const { from = 0, to = 0 } = context.analysis.runs[index] ?? {};
      const isAbout = ({ entry, subject, severity }: Problem) =>
        entry >= from && entry < to && severity === 'error' && subject === address;
      return all().problems.find(isAbout)?.entry ?? null;
    },
    runOutcome(index) {
      const { analysis } = context;
      const run = analysis.runs[index];
      if (!run) return null;
      const inRun = all().problems.filter(({ entry }) => entry >= run.from && entry < run.to);
      const warnings = inRun.filter(({ severity }) => severity === 'warning').length;
      const ending = endingOf(run);
      const openCalls = ending === 'cut-off' ? countOpenCalls(analysis, run) : 0;
      return { ending, isTrimmed: isTrimmed(context.log), openCalls, errors: inRun.length - warnings, warnings };
    },
    runEndings: () => runEndings(context.analysis, endingOf),
  };
}
