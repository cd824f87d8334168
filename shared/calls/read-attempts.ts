import { addTo, groupBy, lazy, soleValue, unique } from '../collections';
import type { Progress, ProgressAction } from '../console/events';
import type { EntryIndex, EntryRange } from '../log/entry';
import type { Log } from '../log/log';
import type { Marker, MarkerKind } from '../log/markers';
import { modernAddress, parseAddress, vertexName } from './address';
import { APPLY, type Attempt, AttemptTracker, isUnended } from './attempt';
import type { ChangeAction } from './call';
import type { Report } from './reports';

const READ = ['ReadResource'];
const READ_DATA = ['ReadDataSource'];
const CHANGE = [APPLY];
const PLAN = ['ValidateResourceConfig', 'PlanResourceChange'];
const VALIDATE = {
  managed: ['ValidateResourceConfig'],
  data: ['ValidateDataResourceConfig'],
  ephemeral: ['ValidateEphemeralResourceConfig'],
};

const MARKER_RPCS: Partial<Record<MarkerKind, string[]>> = {
  upgrade: ['UpgradeResourceState'],
  refresh: READ,
  'read-data': READ_DATA,
  plan: PLAN,
};
/** Up to 0.13, core says only that it has come to a resource in some walk. */
const WALK_RPCS = new Map([
  ['Refresh', ['UpgradeResourceState', ...READ]],
  ['Plan', ['UpgradeResourceState', ...PLAN]],
  ['Apply', ['UpgradeResourceState', ...PLAN]],
  ['Destroy', ['UpgradeResourceState']],
  ['Import', ['ImportResourceState', ...READ]],
]);
const PROGRESS_RPCS: Record<ProgressAction, string[]> = {
  create: CHANGE,
  update: CHANGE,
  delete: CHANGE,
  read: READ_DATA,
  refresh: READ,
  import: ['ImportResourceState'],
  open: ['OpenEphemeralResource'],
  renew: ['RenewEphemeralResource'],
  close: ['CloseEphemeralResource'],
};

const APPLY_KINDS: MarkerKind[] = ['apply', 'apply-action', 'apply-by-id'];
const START_KINDS: MarkerKind[] = ['validate', 'upgrade', 'refresh', 'read-data', 'plan', 'tree-entered'];
const KINDS: MarkerKind[] = [
  ...APPLY_KINDS,
  ...START_KINDS,
  'not-refreshed',
  'planned-delete',
  'step-ended',
  'tree-left',
];

const changeOf = (word: string) => (/^(?:create|update|delete)$/.test(word) ? (word as ChangeAction) : null);

const withoutModule = (address: string) => address.replace(/^(?:module\.[^.]+\.)+/, '');

class AttemptReader extends AttemptTracker {
  /** At TRACE core logs every step and its end. Below that, only the start of each apply. */
  private readonly isTraced: boolean;
  private readonly announcesApplies: boolean;
  private readonly skipped = new Set<Attempt>();
  private readonly ids = new Map<string, string>();
  /** In order. At INFO, and up to 0.11, only the console says what kind of change an apply is. */
  private readonly printedActions = new Map<string, (ChangeAction | null)[]>();
  private readonly openTrees = new Set<string>();
  private readonly namedById: () => Map<string, string[]>;
  private hasUnnamedLoss = false;

  /** `events` are the progress lines and reports of the range. */
  constructor(log: Log, range: EntryRange, events: readonly (Progress | Report)[]) {
    super();
    const hasAny = (kinds: MarkerKind[]) => {
      const [first] = log.eachMarker(kinds, range);
      return first !== undefined;
    };
    this.isTraced = hasAny(START_KINDS);
    this.namedById = lazy(() => groupBy(unique(events.flatMap(({ address }) => address ?? [])), withoutModule));
    this.announcesApplies = hasAny(APPLY_KINDS);
  }

  finish(): Attempt[] {
    if (this.ids.size > 0) for (const attempt of this.attempts) attempt.id ??= this.ids.get(attempt.address) ?? null;
    for (const attempt of this.attempts) {
      const printed = attempt.rpcs === CHANGE ? this.printedActions.get(attempt.address)?.shift() : null;
      attempt.action ??= printed ?? null;
    }
    return this.attempts.filter((attempt) => !this.skipped.has(attempt));
  }

  readMarker(marker: Marker): void {
    const { kind, value, entry, time } = marker;
    const rpcs = MARKER_RPCS[kind];
    if (kind === 'step-ended') this.end(vertexName(value), entry, time);
    else if (rpcs) this.announce(vertexName(value), rpcs, marker);
    else if (kind === 'validate') this.validate(vertexName(value), marker);
    else if (kind === 'not-refreshed') this.skipRefresh(value);
    else if (kind === 'planned-delete') this.planDelete(marker);
    else if (kind === 'tree-entered') this.enterTree(marker);
    else if (kind === 'tree-left') this.leaveTree(marker);
    else this.apply(marker);
  }

  readProgress({ address, action, stage, id, entry, time }: Progress): void {
    if (id !== null && action !== 'create') this.ids.set(address, id);
    const rpcs = action === 'refresh' && parseAddress(address)?.mode === 'data' ? READ_DATA : PROGRESS_RPCS[action];
    const isAnnounced = rpcs === CHANGE ? this.announcesApplies : this.isTraced && action !== 'import';
    if (isAnnounced && rpcs === CHANGE && stage === 'start') addTo(this.printedActions, address, changeOf(action));
    if (isAnnounced && this.isTraced) return;
    const latest = this.latestOf(address);
    const isUnderWay = latest?.rpcs === rpcs && isUnended(latest);
    if (!isAnnounced && (stage === 'start' || !isUnderWay)) {
      // In text, nothing is printed when a refresh ends.
      const state = action === 'refresh' && time === null ? 'unseen' : 'open';
      const attempt = this.begin({ address, rpcs, origin: 'progress', state, start: time ?? Number.NaN }, entry);
      if (attempt) attempt.action = changeOf(action);
    }
    if (stage === 'done' || stage === 'errored') {
      // A wrapper may hold the console back, so its end says nothing of when a logged call ended.
      this.end(address, entry, isAnnounced ? Number.NaN : (time ?? Number.NaN), stage === 'done' ? 'done' : 'error');
    }
  }

  readReport(report: Report, time: number): void {
    this.hasUnnamedLoss ||=
      report.source === 'eval' && report.isLoss && report.address === null && report.rpc !== APPLY;
    this.fail(report, time);
  }

  private announce(address: string, rpcs: readonly string[], { entry, time }: Marker): Attempt | null {
    const state = this.isTraced ? 'open' : 'unseen';
    return this.begin({ address, rpcs, origin: 'marker', state, start: time }, entry);
  }

  private validate(address: string, marker: Marker): void {
    this.announce(address, VALIDATE[parseAddress(address)?.mode ?? 'managed'], marker);
  }

  private skipRefresh(address: string): void {
    const attempt = this.latestOf(address);
    if (attempt?.rpcs !== READ || !isUnended(attempt)) return;
    attempt.state = 'done';
    this.skipped.add(attempt);
  }

  /** The plan of a deletion is not announced, so all that is known is that it followed the step before. */
  private planDelete(marker: Marker): void {
    const before = this.latestOf(marker.value);
    if (!before || before.endEntry === null) return;
    this.announce(marker.value, ['PlanResourceChange'], { ...marker, entry: before.endEntry, time: before.end });
    this.end(marker.value, marker.entry, marker.time);
  }

  private apply(marker: Marker): void {
    const [, named = marker.value, word = ''] = /^(.+): applying the planned (\w+)$/.exec(marker.value) ?? [];
    const address = marker.kind === 'apply-by-id' ? this.treeWithId(modernAddress(named)) : named;
    const latest = this.latestOf(address);
    const isSecondLine = marker.kind === 'apply-action' && latest?.rpcs === CHANGE && latest.action === null;
    const attempt = isSecondLine ? latest : this.announce(address, CHANGE, marker);
    if (isSecondLine) latest.entries.push(marker.entry);
    if (attempt) attempt.action = changeOf(word.toLowerCase());
  }

  /** Terraform 0.11 leaves the module out of a resource's id, and its console may drop the line that gave it. */
  private treeWithId(id: string): string {
    const open = this.openTrees.has(id) ? id : [...this.openTrees].findLast((address) => withoutModule(address) === id);
    return open ?? soleValue(this.namedById().get(id) ?? []) ?? id;
  }

  private enterTree(marker: Marker): void {
    const [, walk = '', name = ''] = /^(\w+)\] Entering eval tree: (.+)/.exec(marker.value) ?? [];
    const address = vertexName(name);
    const rpcs = WALK_RPCS.get(walk);
    if (!rpcs || name.endsWith('(prepare state)')) return;
    const isData = parseAddress(address)?.mode === 'data';
    if (this.announce(address, isData ? READ_DATA : rpcs, marker)) this.openTrees.add(address);
  }

  /** The errors of 0.12 name no resource, so whatever ends after the first of them may have been lost. */
  private leaveTree({ value, entry, time }: Marker): void {
    const address = vertexName(value);
    this.openTrees.delete(address);
    if (this.hasUnnamedLoss && !this.latestOf(address)) {
      this.begin({ address, rpcs: [], origin: 'report', state: 'open', start: Number.NaN }, entry);
    }
    this.end(address, entry, time, this.hasUnnamedLoss ? 'lost' : 'done');
  }
}

/** Every step that core took for a resource, from its log, its console output and its errors. */
export function readAttempts(
  log: Log,
  range: EntryRange,
  progress: readonly Progress[],
  reports: readonly Report[],
): Attempt[] {
  // The last first, so that each can be popped as its turn comes.
  const events = [...progress, ...reports].sort((a, b) => a.entry - b.entry).reverse();
  const reader = new AttemptReader(log, range, [...events]);
  const readEventsUpTo = (entry: EntryIndex) => {
    while (events.length > 0 && events.at(-1)!.entry <= entry) {
      const event = events.pop()!;
      if ('stage' in event) reader.readProgress(event);
      else reader.readReport(event, log.time(event.entry));
    }
  };
  for (const marker of log.eachMarker(KINDS, range)) {
    readEventsUpTo(marker.entry);
    reader.readMarker(marker);
  }
  readEventsUpTo(Number.POSITIVE_INFINITY);
  const attempts = reader.finish();
  markUnexplainedAsLost(attempts, reports);
  return attempts;
}

/** A lost call's error may name no resource, or be cut away, but `-json` output still says which steps failed. */
function markUnexplainedAsLost(attempts: readonly Attempt[], reports: readonly Report[]): void {
  const losses = reports.filter(({ source, isLoss }) => source === 'console' && isLoss);
  const lastLoss = new Map(losses.map(({ rpc, entry }) => [rpc, entry]));
  if (lastLoss.size === 0) return;
  const explained = new Set(reports.map(({ address }) => address));
  for (const attempt of attempts) {
    if (attempt.origin !== 'progress' || attempt.state !== 'error' || explained.has(attempt.address)) continue;
    if ((lastLoss.get(attempt.rpcs.at(-1)!) ?? -1) > attempt.endEntry!) attempt.state = 'lost';
  }
}
