import type { ProblemsApi, ProblemView } from '#shared/api/problems';
import type { Run } from '#shared/calls/run';
import type { Analysis } from '#shared/diagnosis/analysis';
import { memoize } from '#shared/memoize';
import { type FoundProblems, findProblems } from '#shared/problems/find-problems';
import { entriesOfProblem, type Problem } from '#shared/problems/problem';
import { groupProblems, type ProblemGroup, ProblemList } from '#shared/problems/problem-list';
import { countOpenCalls, runEnding, runEndings } from '#shared/problems/run-ending';
import { isTrimmed } from '#shared/report/gaps';
import type { EngineContext, Filter } from '../context';

interface RunProblems extends FoundProblems {
  groups: ProblemGroup[];
  passing(filter: Filter): ProblemGroup[];
}

const NO_PROBLEMS: RunProblems = { problems: [], noise: 0, groups: [], passing: () => [] };

function narrow(groups: ProblemGroup[], filter: Filter): ProblemGroup[] {
  // A panic is logged at DEBUG, but nobody who asks for errors means to leave it out.
  const passes = (problem: Problem) =>
    (filter.asksForErrors && problem.severity === 'failure') ||
    entriesOfProblem(problem).some((entry) => filter.hasEntry(entry));
  return groups
    .map(({ key, members }) => ({ key, members: members.filter(passes) }))
    .filter(({ members }) => members.length > 0);
}

export function problemsApi(context: EngineContext): ProblemsApi {
  const endingOf = memoize((run: Run) => runEnding(context.log, context.analysis, run));
  const problemsOf = memoize((analysis: Analysis) =>
    memoize((run: Run): RunProblems => {
      const found = findProblems(context.log, analysis, run);
      const groups = groupProblems(found.problems);
      return { ...found, groups, passing: memoize((filter: Filter) => narrow(groups, filter)) };
    }),
  );

  function inRun(index: number): RunProblems {
    const run = context.analysis.runs[index];
    return run ? problemsOf(context.analysis)(run) : NO_PROBLEMS;
  }

  function listOf({ run, filtered, open }: ProblemView): ProblemList {
    const { groups, passing } = inRun(run);
    return new ProblemList(filtered && context.filter ? passing(context.filter) : groups, new Set(open));
  }

  return {
    problemTotals(view) {
      const { rowCount, groups } = listOf(view);
      const all = inRun(view.run);
      return { rows: rowCount, groups: groups.length, allGroups: all.groups.length, noise: all.noise };
    },
    problemRows(view, from, to) {
      const list = listOf(view);
      return Array.from({ length: Math.min(to, list.rowCount) - from }, (_, at) => list.row(from + at, context.log));
    },
    problemRowOf: (view, entry) => listOf(view).rowOf(entry),
    errorEntryOf(run, address) {
      const isAbout = ({ subject, severity }: Problem) =>
        (severity === 'error' || severity === 'cancelled') && subject === address;
      return inRun(run).problems.find(isAbout)?.entry ?? null;
    },
    runOutcome(index) {
      const { analysis } = context;
      const run = analysis.runs[index];
      if (!run) return null;
      const { groups, noise } = inRun(index);
      const warnings = groups.filter(({ members }) => members[0]!.severity === 'warning').length;
      const ending = endingOf(run);
      const openCalls = ending === 'cut-off' ? countOpenCalls(analysis, run) : 0;
      return {
        ending,
        isTrimmed: isTrimmed(context.log),
        openCalls,
        errors: groups.length - warnings,
        warnings,
        noise,
      };
    },
    runEndings: () => runEndings(context.analysis, endingOf),
  };
}
