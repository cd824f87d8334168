import { parseProvider } from '../calls/providers';
import { locate } from './repositories';
import { type CodeSite, codeSite } from './symbol';
import type { Frame, FrameOwner, Program, Traceback } from './traceback';

const CORE =
  /^github\.com\/(?:hashicorp\/terraform|opentofu\/opentofu|placeholderplaceholderplaceholder\/opentf)(?=\/|$)/;
const SDK = /^github\.com\/(?:(?:hashicorp|opentofu)\/(?:terraform-plugin-|go-plugin|go-cty)|zclconf\/go-cty)/;
const GRPC = /^(?:google\.golang\.org\/(?:grpc|protobuf)|golang\.org\/x\/net\/http2|github\.com\/hashicorp\/yamux)/;
/** Up to 0.9 most providers were packages of Terraform's. */
const PROVIDER_ROOT = /^(?:.*?\/)?(?:terraform-provider-|terraform\/builtin\/providers\/(?!terraform))([\w-]+)(?=\/|$)/;
/** A provider that vendors the SDK has its own name in the SDK's paths, and Pulumi names its bridge after it. */
const NAMING_PATH = /\/terraform-provider-([\w-]+)\/vendor\/|\/pulumi-([\w-]+)\/provider\//;
const PLUGIN_SERVER = /_Provider_\w+_Handler|\(\*(?:GRPC|Resource)ProviderServer\)/;
const CLIENT_WORDS = /sdk|client|api(?![a-z])|^google\.golang\.org\/api|^cloud\.google\.com|go-autorest|gophercloud/i;
/** A program shows what it is within its first goroutines, however many it has. */
const GOROUTINES_SAMPLED = 200;

export interface Ownership {
  crashed: 'provider' | 'core' | 'unknown';
  program: Program;
  ownerOf(frame: Frame): FrameOwner;
}

/** Works out which program printed a trace. `hint` is what the log says of it, and outranks the frames. */
export function readOwnership(traceback: Traceback, hint: Partial<Program>): Ownership {
  const frames = traceback.goroutines
    .slice(0, GOROUTINES_SAMPLED)
    .flatMap((goroutine) => (goroutine.createdBy ? [...goroutine.frames, goroutine.createdBy] : goroutine.frames));
  const sites = frames.map(codeSite).filter((site) => !site.standard);
  const binary = parseProvider(traceback.binary ?? '');
  const named = hint.provider ?? binary?.name ?? null;

  const serves = sites.some((site) => PLUGIN_SERVER.test(site.name));
  const coreSite = sites.find((site) => CORE.test(site.packagePath) && isMainModule(site));
  const providerRoot = findProviderRoot(sites, named);
  const isCore = !named && !serves && !providerRoot && coreSite !== undefined;
  const inPath = frames.map(({ file }) => NAMING_PATH.exec(file)?.slice(1).find(Boolean)).find(Boolean);
  const provider = isCore ? null : (named ?? PROVIDER_ROOT.exec(providerRoot ?? '')?.[1] ?? inPath ?? null);
  const root = isCore ? CORE.exec(coreSite.packagePath)![0] : (providerRoot ?? findOtherRoot(sites));

  const mainFile = frames.find((frame) => frame.function === 'main.main' && !codeSite(frame).dependency)?.file ?? '';
  const mainPath = mainFile.includes('terraform-provider-') ? mainFile : '';
  const program = {
    provider,
    version: hint.version ?? binary?.version ?? null,
    repository: locate(root ?? mainPath)?.repository ?? hint.repository ?? null,
  };

  // A large dump repeats a few hundred frames.
  const owners = new Map<string, FrameOwner>();
  function ownerOf(frame: Frame): FrameOwner {
    const key = frame.function || frame.file;
    if (!owners.has(key)) owners.set(key, findOwner(frame));
    return owners.get(key)!;
  }

  function findOwner(frame: Frame): FrameOwner {
    const site = codeSite(frame);
    const path = site.packagePath;
    if (site.standard) return 'runtime';
    // Inlining can put a dependency's file under one of the program's function names.
    const inRoot = root !== null && `${path}/`.startsWith(`${root}/`);
    const ownFile =
      !site.module || site.module.path.includes('terraform-provider-') || site.module.path.startsWith(root!);
    const byFileAlone =
      !site.name && isMainModule(site) && root !== null && path.includes(`/${root.split('/').at(-1)}`);
    if (!site.vendored && ((inRoot && ownFile) || path === 'main' || byFileAlone)) return isCore ? 'core' : 'provider';
    const origin = site.module?.path ?? path;
    if (GRPC.test(origin)) return 'grpc';
    if (SDK.test(origin) || CORE.test(origin)) return isCore ? 'library' : 'sdk';
    return !isCore && isClient(origin, program) ? 'client' : 'library';
  }

  return { crashed: isCore ? 'core' : provider || serves ? 'provider' : 'unknown', program, ownerOf };
}

/** Whether a frame is the crashed program's own code. */
export const isOwn = (owner: FrameOwner) => owner === 'provider' || owner === 'core';

function isMainModule(site: CodeSite): boolean {
  return !site.vendored && !site.dependency;
}

/** A provider may use another as a library, and a controller may hold one as a dependency. */
function findProviderRoot(sites: CodeSite[], provider: string | null): string | null {
  const candidates = sites.filter((site) => !site.vendored && PROVIDER_ROOT.test(site.packagePath));
  const site =
    candidates.find((each) => each.name && isMainModule(each)) ??
    candidates.find(isMainModule) ??
    candidates.findLast((each) => !provider || PROVIDER_ROOT.exec(each.packagePath)![1] === provider);
  return site ? PROVIDER_ROOT.exec(site.packagePath)![0] : null;
}

/** Not every provider's module is named after it. Its frames are the outermost that are no dependency's. */
function findOtherRoot(sites: CodeSite[]): string | null {
  const known = [SDK, GRPC, CORE, /^main$|^$|^golang\.org\/|^\//];
  const own = sites.filter((site) => isMainModule(site) && !known.some((each) => each.test(site.packagePath)));
  const path = own.at(-1)?.packagePath.split('/');
  return path ? path.slice(0, path[0]!.includes('.') ? (/^git/.test(path[0]!) ? 3 : 2) : 1).join('/') : null;
}

function isClient(path: string, { provider, repository }: Program): boolean {
  const module = path.split('/').slice(0, 3).join('/').toLowerCase();
  if (PROVIDER_ROOT.test(module)) return false;
  const vendor = repository?.split('/')[0]?.toLowerCase();
  const sameVendor = vendor !== undefined && vendor !== 'hashicorp' && module.split('/')[1] === vendor;
  return sameVendor || CLIENT_WORDS.test(module) || (provider !== null && module.includes(provider));
}
