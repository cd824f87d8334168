import type { ChangeAction } from '../calls/call';
import { familyOf, repositoryOf } from '../calls/providers';
import type { Run } from '../calls/run';
import type { RunFacts } from '../calls/run-facts';
import { unique } from '../collections';
import type { EntryIndex } from '../log/entry';
import { plural } from '../text/format';
import { type Crash, familyOfCrash } from './crash';
import { explainCut, explainCutTrace, explainDeath, explainWait } from './explain';
import type { Evidence } from './failure';
import { cite, type Finding, newFinding } from './finding';
import { mostRecent } from './rules/call-rules';
import { type Conclusion, investigate } from './rules/table';
import { readScene, type Scene, scopesOf } from './scene';
import { unfinishedChanges } from './unfinished-changes';

const CORE_REPOSITORIES = { terraform: 'hashicorp/terraform', opentofu: 'opentofu/opentofu' };

export function crashFindings(facts: RunFacts, run: Run, crashes: readonly Crash[]): Finding[] {
  const families = new Set([
    ...facts.providers.map(({ name }) => familyOf(name)),
    ...crashes.flatMap((crash) => familyOfCrash(crash) ?? []),
  ]);
  const scopes = scopesOf(crashes, facts);
  const findings = crashes.map((crash) => crashFinding(readScene(facts, crash, scopes.get(crash)!, families), run));
  // Two aliases that crash in one run share their lost calls, and neither may clear the other's culprit.
  const blamed = new Set(
    facts.header ? findings.flatMap(({ failure }) => [failure.address, ...failure.suspectAddresses]) : [],
  );
  for (const { failure } of findings) failure.collateral = failure.collateral.filter((address) => !blamed.has(address));
  return findings;
}

function crashFinding(scene: Scene, run: Run): Finding {
  const { facts, crash } = scene;
  const { traceback, stack, provider, exit } = crash;
  const conclusion = investigate(scene);
  const { request, attempt, requests, attempts } = conclusion;
  const suspected = new Set(attempts.map(({ address }) => address));
  const lost = scene.attempts.filter(({ state }) => state === 'lost');
  const collateral = unique(lost.map(({ address }) => address)).filter((address) => !suspected.has(address));
  const known = crash.isCore ? CORE_REPOSITORIES[run.tool?.name ?? 'terraform'] : provider && repositoryOf(provider);
  const meaning = stack ? (stack.isDump && explainWait(scene, request)) || stack.explanation : explainDeath(crash);
  const finding = newFinding(traceback?.kind ?? (crash.isCore ? 'panic' : 'died'), run.index, crash.entry, {
    provider: provider?.name ?? null,
    providerVersion: provider?.version ?? null,
    repository: stack?.program.repository ?? known,
    message: traceback ? traceback.message : (exit?.error ?? (scene.losses[0]?.summary || null)),
    explanation: [meaning, explainCutTrace(crash), !attempt && explainCut(scene)].filter(Boolean).join(' ') || null,
    rpc: conclusion.rpc,
    resourceType: conclusion.type,
    resourceTypeInferred: conclusion.isTypeInferred,
    address: attempt?.address ?? null,
    suspectAddresses: attempt ? [] : [...suspected],
    suspectsRanked: !attempt && suspected.size > 1 && conclusion.areRanked,
    requestId: request?.id ?? null,
    suspectRequestIds: request ? [] : requests.map(({ id }) => id),
    collateral,
    unfinishedChanges: unfinishedChanges(facts, endedByCrash(scene), { request, attempt, action: actionOf(crash) }),
    frame: stack?.frame ?? null,
    raisedBy: stack?.raisedBy ?? null,
    goroutines: traceback?.goroutines.length ?? 0,
    signature: stack?.signature ?? null,
    evidence: evidenceOf(scene, conclusion, collateral),
  });
  const open = scene.attempts.filter(({ state }) => state === 'open' || state === 'lost');
  return {
    ...finding,
    traceback,
    culprit: [request?.id ?? [], attempt?.entries[0] ?? []].flat(),
    suspects: request
      ? []
      : [...requests.map(({ id }) => id), ...(attempt ? [] : attempts.map(({ entries }) => entries[0]!))],
    cutOff: [
      ...(scene.isBounded ? scene.liveRequests : mostRecent(scene.liveRequests)).map(({ id }) => id),
      ...open.map(({ entries }) => entries[0]!),
    ],
    endEntry: exit?.entry ?? crash.entry,
    support: supportOf(scene, conclusion),
  };
}

/** The steps that were under way. One that began after the crash never reached the plugin, and so changed nothing. */
function endedByCrash({ attempts, crash, losses }: Scene) {
  const isSilent = losses.length === 0;
  return attempts.filter(({ state, entries }) => {
    const wasUnderWay = state === 'lost' || state === 'open' || (state === 'unseen' && isSilent);
    return wasUnderWay && !(crash.isLogged && entries[0]! > crash.entry);
  });
}

function actionOf({ stack }: Crash): ChangeAction | null {
  return stack?.operation && stack.operation !== 'read' ? stack.operation : null;
}

function programOf({ isCore, provider, traceback }: Crash): string {
  if (isCore) return 'core';
  if (provider) return `the ${provider.name} plugin`;
  return traceback ? 'the program' : 'a plugin';
}

function evidenceOf(scene: Scene, { evidence }: Conclusion, collateral: string[]): Evidence[] {
  const { facts, crash, losses } = scene;
  const { log } = facts;
  const found: Evidence[] = [];
  const program = programOf(crash);
  if (crash.traceback) found.push(cite(log, crash.traceback.entries[0]!, `The trace of ${program} begins here.`));
  else if (!crash.exit) found.push(cite(log, crash.entry, `This is the first sign that ${program} had ended.`));
  for (const { entry, reason } of evidence) found.push(cite(log, entry, reason));
  if (crash.exit) found.push(cite(log, crash.exit.entry, `The plugin's process ended with "${crash.exit.error}".`));
  const cleared = losses.find(({ address }) => address === collateral[0]) ?? losses[0];
  // A rule may have cited the same line to clear them.
  if (collateral.length > 0 && cleared && !evidence.some(({ entry }) => entry === cleared.entry)) {
    const count = plural(collateral.length, 'other resource');
    found.push(cite(log, cleared.entry, `${count} failed only because the plugin was gone.`));
  }
  return found;
}

/** Besides the proof, this holds every rival, since a log without them would prove too much. */
function supportOf(scene: Scene, conclusion: Conclusion): EntryIndex[] {
  const { facts, crash, losses, closingEntry, isBounded, liveRequests } = scene;
  const suspects = new Set(conclusion.attempts);
  const steps = scene.attempts.filter((each) => each.state === 'lost' || each.state === 'open' || suspects.has(each));
  const requests = [...(isBounded ? liveRequests : []), ...conclusion.requests];
  const bounded = isBounded && liveRequests.length === 0 ? scene.requests.slice(-1) : [];
  return [
    ...(crash.traceback?.entries ?? []),
    ...facts.output.crashes.map(({ entry }) => entry),
    ...losses.flatMap(({ entries }) => entries),
    ...steps.flatMap(({ entries }) => entries),
    ...[...requests, ...bounded].flatMap(({ firstEntry, lastEntry }) => [firstEntry, lastEntry]),
    ...[closingEntry, scene.entryAbove].filter((entry) => entry !== null),
    ...conclusion.support,
  ];
}
