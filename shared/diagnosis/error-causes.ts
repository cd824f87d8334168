import { resourceTypeOf, withoutKey } from '../calls/address';
import type { Attempt } from '../calls/attempt';
import type { Report } from '../calls/reports';
import { rpcOf } from '../calls/requests';
import type { RunFacts } from '../calls/run-facts';
import { groupBy, lazy, soleValue } from '../collections';
import type { EntryIndex } from '../log/entry';
import { type Request, Step } from '../log/request';
import { complaintOf, subjectOf } from './inconsistency';

/** An error as the provider logged it, which gives its request but not its resource. */
export interface Refusal {
  entry: EntryIndex;
  summary: string;
  detail: string;
  request: Request;
}

/** One error, with all that the log says of it. */
export interface Cause {
  /** Empty where only the provider was logged. */
  reports: Report[];
  attempt: Attempt | null;
  /** Proven. */
  request: Request | null;
  /** Otherwise those that may have returned it. */
  suspects: Request[];
  refusals: Refusal[];
  /** No provider returned it. */
  isCoresOwn: boolean;
}

/** Errors that core raises about a resource without its provider's help. */
const CORES_OWN =
  /provisioner error$|^Resource (?:pre|post)condition failed|^Instance cannot be destroyed|^Invalid (?:count|for_each) argument/;

/** The console wraps a long summary, and core's log gives only its first line here. */
const keyOf = (summary: string) => summary.split('\n', 1)[0]!.replace(/\s+/g, '');

function readRefusals({ log, range, requests }: RunFacts): Refusal[] {
  const byId = lazy(() => new Map(requests().map((request) => [request.id, request])));
  return log.markers(['error'], range).flatMap(({ entry }) => {
    const id = log.requestId(entry);
    const request = id === null ? undefined : byId().get(id);
    if (!request) return [];
    const { fields } = log.entry(entry);
    const summary = fields.get('diagnostic_summary') ?? fields.get('function_error_text') ?? fields.get('error');
    return summary ? { entry, summary, detail: fields.get('diagnostic_detail') ?? '', request } : [];
  });
}

function withSubject(report: Report): Report {
  const address = report.address ?? (complaintOf(report.summary) && subjectOf(report.detail)?.address);
  return address ? { ...report, address, resourceType: resourceTypeOf(address) } : report;
}

/** Parts the reports with one summary by resource. The vertices round a resource repeat its error, and are dropped. */
function byResource(reports: readonly Report[]): Report[][] {
  const byAddress = groupBy(reports, ({ address }) => address);
  const blocks = new Set(reports.flatMap(({ address }) => (address?.endsWith(']') ? withoutKey(address) : [])));
  const named = [...byAddress].flatMap(([address, group]) => (address === null || blocks.has(address) ? [] : [group]));
  const unnamed = byAddress.get(null) ?? [];
  const printed = unnamed.filter(({ source }) => source === 'console');
  if (named.length > 0) return named.length === 1 ? [[...named[0]!, ...printed]] : named;
  return printed.length > 0 ? [...groupBy(printed, ({ detail }) => detail).values()] : [unnamed];
}

class CauseFinder {
  private readonly failedSteps = lazy(() => {
    const failed = this.facts.attempts().filter(({ state }) => state === 'error');
    return new Map(failed.flatMap((attempt) => attempt.entries.map((entry) => [entry, attempt] as const)));
  });
  /** Older providers do not log the errors that they return. */
  private readonly typesThatLogErrors = lazy(() => {
    const answered = this.facts.requests().filter(({ steps }) => steps & Step.responded);
    return new Set(answered.map(({ resourceType }) => resourceType));
  });

  constructor(private readonly facts: RunFacts) {}

  /** Joins each resource that failed with one summary to the request that returned it. */
  causes(groups: Report[][], refusals: readonly Refusal[]): Cause[] {
    const byRequest = groupBy(refusals, ({ request }) => request);
    if (groups.length === 0) return [...byRequest].map(([request, own]) => cause({ request, refusals: own }));
    return groups.map((reports) => {
      const { address, entry, summary, resourceType } = reports[0]!;
      const attempt = address === null ? null : (this.failedSteps().get(entry) ?? null);
      const complaint = complaintOf(summary);
      if (complaint) return cause({ reports, attempt, ...this.answerTo(attempt, complaint.rpc) });
      if (refusals.length === 0) {
        const isCoresOwn =
          address === null ||
          CORES_OWN.test(summary) ||
          (attempt?.origin === 'marker' && this.typesThatLogErrors().has(resourceType));
        return cause({ reports, attempt, isCoresOwn });
      }
      const joined = groups.length > 1 && attempt ? this.facts.join().requestsOf(attempt) : undefined;
      const suspects =
        groups.length === 1 ? [...byRequest.keys()] : (joined ?? []).filter((each) => byRequest.has(each));
      const request = soleValue(suspects);
      const own = suspects.flatMap((each) => byRequest.get(each)!);
      return cause({ reports, attempt, request, suspects: request ? [] : suspects, refusals: own });
    });
  }

  private answerTo(attempt: Attempt | null, rpc: string | null): Partial<Cause> {
    if (!attempt) return {};
    const join = this.facts.join();
    const suspects = join.requestsOf(attempt).filter((each) => rpcOf(each) === (rpc ?? attempt.rpcs.at(-1)));
    const only = soleValue(suspects);
    const isProven = only !== null && (join.attemptOf(only) === attempt || (only.steps & Step.received) !== 0);
    return isProven ? { request: only } : { suspects };
  }
}

function cause(known: Partial<Cause>): Cause {
  return { reports: [], attempt: null, request: null, suspects: [], refusals: [], isCoresOwn: false, ...known };
}

/** Errors that a provider returned, core's complaints about its answers, and core's own errors. */
export function findCauses(facts: RunFacts): Cause[] {
  const bySummary = <Item extends { summary: string }>(items: Item[]) =>
    groupBy(
      // A vertex that panicked is a crash, not an error.
      items.filter(({ summary }) => summary !== '' && summary !== 'panicked'),
      ({ summary }) => keyOf(summary),
    );
  const reports = bySummary(facts.reports.filter(({ isLoss }) => !isLoss).map(withSubject));
  const refusals = bySummary(readRefusals(facts));
  const finder = new CauseFinder(facts);
  return [...new Set([...reports.keys(), ...refusals.keys()])].flatMap((key) => {
    const same = reports.get(key);
    return finder.causes(same ? byResource(same) : [], refusals.get(key) ?? []);
  });
}
