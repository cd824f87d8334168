import type { ProblemRow, Severity } from '../api/problems';
import { bisect } from '../bisect';
import { groupBy } from '../collections';
import type { EntryIndex } from '../log/entry';
import type { Log } from '../log/log';
import { entriesOfProblem, type Problem, repeatKey } from './problem';

export interface ProblemGroup {
  key: string;
  members: Problem[];
}

const ORDER: Severity[] = ['failure', 'error', 'cancelled', 'warning'];

/** The gravest first, and otherwise in the order given. */
export function groupProblems(problems: readonly Problem[]): ProblemGroup[] {
  const groups = [...groupBy(problems, repeatKey)].map(([key, members]) => ({ key, members }));
  const rank = ({ members }: ProblemGroup) => ORDER.indexOf(members[0]!.severity);
  return groups.sort((a, b) => rank(a) - rank(b));
}

/** Groups as rows, with the occurrences of the open ones below them. */
export class ProblemList {
  readonly rowCount: number = 0;
  private readonly starts: number[] = [];

  constructor(
    readonly groups: readonly ProblemGroup[],
    private readonly open: ReadonlySet<string>,
  ) {
    for (const group of groups) {
      this.starts.push(this.rowCount);
      this.rowCount += 1 + (this.isOpen(group) ? group.members.length : 0);
    }
  }

  row(index: number, log: Log): ProblemRow {
    const at = bisect(this.starts.length, (each) => this.starts[each]! > index) - 1;
    const group = this.groups[at]!;
    const { key, members } = group;
    const offset = index - this.starts[at]!;
    const { echoes: _, ...problem } = members[Math.max(0, offset - 1)]!;
    const time = log.time(problem.entry);
    const row = { ...problem, key, line: log.line(problem.entry), time: Number.isNaN(time) ? null : time };
    if (offset > 0) return { ...row, level: 2, open: null, count: 1 };
    const subjects = new Set(members.map(({ subject }) => subject).filter(Boolean));
    const [first = ''] = subjects;
    return {
      ...row,
      level: 1,
      open: members.length > 1 ? this.isOpen(group) : null,
      count: members.length,
      subject: subjects.size > 1 ? `${first} and ${subjects.size - 1} more` : first,
    };
  }

  rowOf(entry: EntryIndex): number | null {
    for (const [at, group] of this.groups.entries()) {
      const member = group.members.findIndex((problem) => entriesOfProblem(problem).includes(entry));
      if (member >= 0) return this.starts[at]! + (this.isOpen(group) ? member + 1 : 0);
    }
    return null;
  }

  private isOpen({ key, members }: ProblemGroup): boolean {
    return members.length > 1 && this.open.has(key);
  }
}
