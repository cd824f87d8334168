import { APPLY } from '../calls/attempt';
import { type Provider, providerOfType, repositoryOf } from '../calls/providers';
import type { Report } from '../calls/reports';
import { rpcOf } from '../calls/requests';
import type { RunFacts } from '../calls/run-facts';
import { soleValue, unique } from '../collections';
import type { Log } from '../log/log';
import { memoize } from '../memoize';
import { explainError } from './common-errors';
import type { Cause } from './error-causes';
import type { Evidence } from './failure';
import { cite, type Finding, newFinding } from './finding';
import { changedAttribute, complaintOf } from './inconsistency';
import { taintEntry } from './unfinished-changes';

const TAINTED = 'The new resource was saved as tainted: the next apply will destroy and recreate it.';
const NO_OBJECT = /Root (?:resource|object)\s+was\s+present/;
const NO_DETAIL = 'Only the console output names the attribute, and this file does not hold it.';

export function errorFinding(facts: RunFacts, run: number, cause: Cause): Finding {
  const { reports, attempt, request, suspects, refusals } = cause;
  const { summary, entry } = reports[0] ?? refusals[0]!;
  const complaint = complaintOf(summary);
  const details = unique([...reports, ...(request ? refusals : [])].map(({ detail }) => detail).filter(Boolean));
  const changedAttributes = complaint ? details.flatMap(changedAttribute) : [];
  const requests = request ? [request] : suspects;
  const resourceType = reports[0]?.resourceType ?? request?.resourceType ?? null;
  const provider = providerOf(facts, cause, resourceType);
  const attempted = cause.isCoresOwn ? null : soleValue(attempt?.rpcs ?? []);
  const message = [refusals[0]?.summary ?? summary, ...(changedAttributes.length > 0 ? [] : details)].join('\n');
  const meaning = complaint ? complaint.explanation : provider && explainError(message);
  const taint = attempt && taintEntry(facts.log, attempt);
  const isTainted = taint !== null || (complaint?.rpc === APPLY && wasCreated(facts, reports[0]!));
  const sentences = [isTainted && TAINTED, meaning, complaint && details.length === 0 && NO_DETAIL];
  const finding = newFinding(complaint ? 'inconsistent' : 'error', run, entry, {
    provider: provider?.name ?? null,
    providerVersion: provider?.version ?? null,
    repository: provider && repositoryOf(provider),
    message,
    explanation: sentences.filter(Boolean).join(' ') || null,
    rpc: complaint?.rpc ?? soleValue(requests.map(rpcOf)) ?? reports[0]?.rpc ?? attempted,
    resourceType,
    address: reports[0]?.address ?? null,
    requestId: request?.id ?? null,
    suspectRequestIds: suspects.map(({ id }) => id),
    changedAttributes,
    evidence: evidenceOf(facts.log, cause).concat(
      taint === null ? [] : cite(facts.log, taint, 'Core saves the resource, as tainted.'),
    ),
  });
  // Without a rival's step, a trimmed log would join a lone suspect to this resource.
  const rivals = suspects.length === 1 ? facts.join().optionsOf(suspects[0]!) : [];
  return {
    ...finding,
    culprit: [request?.id ?? [], attempt?.entries[0] ?? []].flat(),
    suspects: finding.failure.suspectRequestIds,
    support: [
      ...[...reports, ...rivals, ...(attempt ? [attempt] : [])].flatMap(({ entries }) => entries),
      ...refusals.map((refusal) => refusal.entry),
      ...requests.flatMap(({ firstEntry, lastEntry }) => [firstEntry, lastEntry]),
    ],
  };
}

const lastProgressOf = memoize(({ output }: RunFacts) => new Map(output.progress.map((line) => [line.address, line])));

/** The console does not say so, but core taints whatever object a create returned along with a complaint. */
function wasCreated(facts: RunFacts, { address, entry, detail }: Report): boolean {
  const last = lastProgressOf(facts).get(address ?? '');
  return last?.action === 'create' && last.entry < entry && detail !== '' && !NO_OBJECT.test(detail);
}

function providerOf(facts: RunFacts, { reports, refusals, isCoresOwn }: Cause, type: string | null): Provider | null {
  const name = refusals[0]
    ? facts.providerOf(refusals[0].request)
    : reports.find(({ provider }) => provider)?.provider?.name;
  const named = facts.providers.find((provider) => provider.name === name);
  return named ?? (type === null || isCoresOwn ? null : providerOfType(type, facts.providers));
}

function evidenceOf(log: Log, { reports: [report], request, refusals: [refusal] }: Cause): Evidence[] {
  const subject = report?.address ? ` for ${report.address}` : '';
  const evidence = report ? [cite(log, report.entry, `Core reports the error${subject}.`)] : [];
  if (!request) return evidence;
  const join = refusal
    ? cite(log, refusal.entry, 'The provider logged this error as its answer to the call.')
    : cite(log, request.firstEntry, "Only this call fits within core's work on the resource.");
  return [...evidence, join];
}
