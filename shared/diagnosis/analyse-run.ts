import { readAxis } from '../calls/axis';
import type { Call } from '../calls/call';
import { describeRun } from '../calls/describe-run';
import type { Run } from '../calls/run';
import { type RunFacts, readRunFacts } from '../calls/run-facts';
import { unique } from '../collections';
import { printedTool } from '../console/notices';
import type { EntryIndex, EntryRange } from '../log/entry';
import type { Log } from '../log/log';
import { crashFindings } from './crash-findings';
import { findCrashes } from './crashes';
import { findCauses } from './error-causes';
import { errorFinding } from './error-finding';
import type { Finding } from './finding';
import { findInterrupt, interruptFinding, isCancellation } from './interrupt';
import { type MarkedCalls, markCalls } from './mark-calls';
import { nextSteps } from './next-steps';

/** One run's verdict. Its calls are many, so they are built only when asked for. */
export class RunAnalysis {
  readonly run: Run;
  readonly findings: Finding[];
  private built: Call[] | undefined;
  private places: MarkedCalls['places'] | undefined;
  /** Facts are large. Only the last run, whose calls are the first to be shown, keeps them until it has built those. */
  private keptFacts: RunFacts | undefined;

  constructor(
    private readonly log: Log,
    range: EntryRange,
    index: number,
  ) {
    const facts = readRunFacts(log, range);
    this.run = describeRun(facts, index, readAxis(facts));
    this.findings = findFailures(facts, this.run);
    if (range.to === log.entryCount) this.keptFacts = facts;
    // A trace proves a call that the log may show in no other way.
    for (const { failure } of this.findings) if (failure.rpc) this.run.callCounts[failure.rpc] ||= 1;
    this.linkCalls();
  }

  calls(): Call[] {
    this.built ??= this.mark().calls;
    return this.built;
  }

  supportingEntries({ failure, support }: Finding): EntryIndex[] {
    const facts = this.facts();
    const { providers } = facts.output;
    const own = facts.processes.filter(({ provider }) => provider?.name === failure.provider);
    const heading = [
      ...this.log.markers(['run-start', 'command', 'provider-found'], this.run),
      ...[printedTool(facts.output) ?? []].flat(),
      ...providers.filter(({ name }) => name === failure.provider).slice(0, 1),
      ...own.slice(-2),
      ...failure.evidence,
    ];
    return unique([...heading.map(({ entry }) => entry), ...support]).sort((a, b) => a - b);
  }

  private facts(): RunFacts {
    return this.keptFacts ?? readRunFacts(this.log, this.run);
  }

  private mark(): MarkedCalls {
    const facts = this.facts();
    const marked = markCalls(facts, readAxis(facts), this.findings);
    this.keptFacts = undefined;
    this.places = marked.places;
    return marked;
  }

  /** A call's index needs all the calls of its run, which a reader that wants only the verdict should not pay for. */
  private linkCalls(): void {
    for (const [at, { failure }] of this.findings.entries()) {
      const place = () => (this.places ?? this.mark().places)[at]!;
      Object.defineProperties(failure, {
        call: { enumerable: true, get: () => place().call },
        suspectCalls: { enumerable: true, get: () => place().suspectCalls },
      });
    }
  }
}

function findFailures(facts: RunFacts, run: Run): Finding[] {
  const interrupt = findInterrupt(facts);
  const crashes = findCrashes(facts, interrupt !== null);
  const causes = findCauses(facts).filter((cause) => interrupt === null || !isCancellation(cause));
  const findings = [
    ...crashFindings(facts, run, crashes),
    ...(interrupt === null ? [] : [interruptFinding(facts, run.index, interrupt)]),
    ...causes.map((cause) => errorFinding(facts, run.index, cause)),
  ];
  for (const { failure } of findings) failure.nextSteps = nextSteps(failure, run);
  return findings;
}
