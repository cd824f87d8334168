import { readStack } from './read-stack';
import { goVersionIn } from './source-url';
import { codeSite } from './symbol';
import type { Traceback } from './traceback';

/** What a trace gives away about the program's build, for a bug report. */
export interface BuildFacts {
  /** The modules on the failing goroutine's stack, innermost first. */
  libraries: { module: string; version: string }[];
  goVersion: string | null;
  /** In Go's words, such as `darwin` and `arm64`. */
  os: string | null;
  arch: string | null;
}

export function buildFacts(traceback: Traceback): BuildFacts {
  const { goroutines, binary } = traceback;
  const versions = new Map<string, string>();
  for (const frame of readStack(traceback).failing?.frames ?? []) {
    const { module } = codeSite(frame);
    if (module) versions.set(module.path, module.version);
  }
  // Other paths tell where the program was built, not where it ran.
  const runtimeFiles = goroutines
    .slice(0, 50)
    .flatMap(({ frames }) => frames.filter((frame) => codeSite(frame).standard).map((frame) => frame.file));
  const first = (read: (file: string) => string | null | undefined) => runtimeFiles.map(read).find(Boolean) ?? null;
  const os = first((file) => /_(linux|darwin|windows|freebsd|openbsd|solaris)[_.]/.exec(file)?.[1]);
  return {
    libraries: [...versions].map(([module, version]) => ({ module, version })),
    goVersion: first(goVersionIn),
    os: binary?.endsWith('.exe') ? 'windows' : os,
    arch: first((file) => /_(amd64|arm64|386|arm|s390x)\.(?:s|go)$/.exec(file)?.[1]),
  };
}
