import { resourceTypeOf } from '../calls/address';
import { readConsole } from '../console/read-console';
import { RPC_NAMES } from '../go/rpc-names';
import { baseName } from '../go/symbol';
import type { Analysed } from '../http/exchanges';
import { lastReply } from '../http/last-reply';
import { countOpenCalls, runEnding } from '../problems/run-ending';
import { retriesOf } from '../timing/retries';
import { ALIAS, type Replacement } from './alias';
import type { BundleRequest } from './bundle';
import type { WholeLogFacts } from './facts';
import { joinWithGaps } from './gaps';
import { redactEntries } from './redact/entries';
import type { PublicNames } from './redact/redaction';
import type { Subject } from './sections';
import { showsRun } from './shows-run';
import { type Trimmed, trim } from './trim';

/** A log trimmed and redacted. All else in a bundle is made from its text, so this is the only place that can leak. */
export interface SafeLog extends Omit<Trimmed, 'entries'> {
  text: string;
  entryCount: number;
  whole: WholeLogFacts;
  replacements: Replacement[];
}

const FOREIGN_NOTICE = 'Nothing in this log shows a run of Terraform or OpenTofu, so the report has nothing to tell.';

function publicNames({ log, analysis, run, failure }: Subject): PublicNames {
  const goroutines = (failure && analysis.traceback(failure)?.goroutines) ?? [];
  const frames = goroutines.flatMap(({ frames, createdBy }) => (createdBy ? [...frames, createdBy] : frames));
  const { diagnostics, progress } = readConsole(log, run);
  const addresses = [
    ...(failure ? [failure.address, ...failure.suspectAddresses, ...failure.collateral] : []),
    ...(failure?.unfinishedChanges.map(({ address }) => address) ?? []),
    ...[...diagnostics, ...progress].map(({ address }) => address),
  ];
  const types = [
    failure?.resourceType,
    ...analysis.calls(run.index).map(({ resourceType }) => resourceType),
    ...addresses.map((address) => address && resourceTypeOf(address)),
  ];
  const present = (names: (string | null | undefined)[]) =>
    [...new Set(names)].filter((name): name is string => !!name);
  return {
    providers: present([failure?.provider, ...run.providers.map(({ name }) => name)]),
    resourceTypes: present(types),
    code: present([...RPC_NAMES, ...frames.flatMap((frame) => [frame.function, baseName(frame.file)])]),
  };
}

export function makeSafeLog({ log, analysis }: Analysed, request: BundleRequest): SafeLog {
  const failure = analysis.failures[request.failure ?? -1];
  const run = analysis.runs[failure?.run ?? request.run] ?? analysis.runs.at(-1)!;
  const subject = { log, analysis, run, failure, options: request };
  const { entries, sections, notices } = trim(subject);

  const trace = failure && analysis.traceback(failure);
  const stackStart = trace?.goroutines[0]?.entry ?? Infinity;
  const stack = new Set(trace?.entries.filter((entry) => entry >= stackStart));
  const kept = entries.map((index) => ({ ...log.entry(index), inTrace: stack.has(index) }));
  const { texts, replacements } = redactEntries(kept, publicNames(subject), request);

  const hasFailed = analysis.failures.some((each) => each.run === run.index);
  const ending = hasFailed ? null : runEnding(log, analysis, run);
  const text = joinWithGaps(log, entries, texts, ending);
  const isForeign = ending === 'unknown' && !showsRun(run);
  const used = new Set(text.match(ALIAS));
  return {
    text,
    entryCount: entries.length,
    whole: {
      replyOwner: (failure && lastReply(subject, failure)?.owner) ?? null,
      ending,
      openCallCount: ending === 'cut-off' ? countOpenCalls(analysis, run) : 0,
      duration: run.axis === 'time' ? run.end - run.start : 0,
      retries: ending === 'complete' ? (retriesOf(subject, [run])[0] ?? null) : null,
      unfinishedCount: failure?.unfinishedChanges.length ?? 0,
      isForeign,
    },
    sections,
    notices: isForeign ? [FOREIGN_NOTICE, ...notices] : notices,
    replacements: replacements.filter(({ alias }) => used.has(alias)),
  };
}
