import { coreRpcName, isRpcName } from './rpc-names';
import { baseName, type CodeSite } from './symbol';
import type { FrameOwner } from './traceback';

export type Operation = 'create' | 'read' | 'update' | 'delete';

export interface OwnedSite extends CodeSite {
  owner: FrameOwner;
  file: string;
}

/** Steps of the SDKs that only one RPC takes, for a stack that is cut above its handler. */
const SDK_STEPS: [RegExp, string][] = [
  [
    /^\(\*Resource\)\.(?:create|update|delete)$|^\(\*Server\)\.(?:Create|Update|Delete)Resource$/,
    'ApplyResourceChange',
  ],
  [/^\(\*Resource\)\.RefreshWithoutUpgrade$/, 'ReadResource'],
  [/\.SimpleDiff$|^schemaMap\.Diff$|ModifyPlan$/, 'PlanResourceChange'],
  [/\.upgrade(?:JSON|Flatmap)State$/, 'UpgradeResourceState'],
];

/** A provider's functions whose names leave no doubt. A resource's Read does, since Create calls it too. */
const OWN_STEPS: [RegExp, string][] = [
  [/^(?:resource\w+|\(?\*?\w*[rR]esource\w*\)?\.)(?:Create|Update|Delete)(?:Context)?(?:\.|$)/, 'ApplyResourceChange'],
  [
    /^(?:dataSource\w+|\w+DataSource|\(?\*?\w*[dD]ata[sS]ource\w*\)?\.)Read(?:Context)?(?:\.func[\d.]+)?$/,
    'ReadDataSource',
  ],
  [/\)\.ImportState$/, 'ImportResourceState'],
  [/\)\.ModifyPlan$/, 'PlanResourceChange'],
  [/^(?:providerConfigure|configureProvider)\b|[pP]rovider\)\.Configure$/, 'ConfigureProvider'],
];

/** One function that serves both, such as `resourceDiskCreateUpdate`, does not say which this was. */
const OWN_OPERATION = /(Create|(?<!Create(?:Or)?)Update|Delete)(?:\.func[\d.]+)?$/;

/** The RPC that a goroutine serves. The outermost frame decides, since one step may call another's code. */
export function stackRpc(sites: readonly OwnedSite[]): string | null {
  for (const site of sites.toReversed()) {
    const rpc = servedRpc(site);
    if (rpc) return rpc;
  }
  const outermost = sites.findLast((site) => site.owner === 'provider' && site.name);
  if (!outermost) return null;
  // A function need not say that it is a resource's where its file does.
  const isUnmarked = baseName(outermost.file).startsWith('resource_') && /^[a-z]\w*$/.test(outermost.name);
  const names = [outermost.name, ...(isUnmarked ? [`resource${outermost.name}`] : [])];
  return OWN_STEPS.find(([pattern]) => names.some((name) => pattern.test(name)))?.[1] ?? null;
}

function servedRpc({ name, owner }: OwnedSite): string | null {
  const handler = /^_Provider_(\w+)_Handler/.exec(name)?.[1];
  if (handler) return coreRpcName(handler);
  const [, receiver = '', method = ''] = /^\(?\*?(\w+)\)?\.(\w+)$/.exec(name) ?? [];
  const serves = owner === 'sdk' ? /server$|^Provider$|^Resource$/i : /ProviderServer$/;
  if (serves.test(receiver) && isRpcName(method)) return coreRpcName(method);
  return owner === 'sdk' ? (SDK_STEPS.find(([pattern]) => pattern.test(name))?.[1] ?? null) : null;
}

export function stackOperation(sites: readonly OwnedSite[], rpc: string | null): Operation | null {
  if (rpc === 'ReadResource' || rpc === 'ReadDataSource') return 'read';
  if (rpc !== 'ApplyResourceChange') return null;
  for (const { name, owner } of sites.toReversed()) {
    const pattern = owner === 'sdk' ? /\)\.(create|update|delete)(?:Resource)?$/i : OWN_OPERATION;
    const word = owner === 'sdk' || owner === 'provider' ? pattern.exec(name)?.[1] : undefined;
    if (word) return word.toLowerCase() as Operation;
  }
  return null;
}
