import type { EntryIndex } from '../log/entry';

export interface Diagnostic {
  /** In order. The first is where it begins. */
  entries: EntryIndex[];
  /** Only `-json` output has times. */
  time: number | null;
  severity: 'error' | 'warning';
  /** Empty where a paste begins below it. */
  summary: string;
  /** Each paragraph on one line, with a line break between them. */
  detail: string;
  /** As printed after `with`, so it may name a provider block. */
  address: string | null;
  /** The block in the source snippet. A provider block has a type and no name. */
  block: { mode: 'resource' | 'data' | 'ephemeral' | 'provider'; type: string; name: string | null } | null;
  /** Core's name for the call that the text names. */
  rpc: string | null;
  /** Set where the text, however deeply nested, says that a call got no answer from its plugin. */
  lostCall: 'no-response' | 'cancelled' | null;
}

export type ProgressAction =
  'create' | 'update' | 'delete' | 'read' | 'refresh' | 'import' | 'open' | 'renew' | 'close';

export interface Progress {
  entry: EntryIndex;
  time: number | null;
  /** The `.0` of Terraform 0.11 is given as `[0]`. */
  address: string;
  action: ProgressAction;
  /** In text a refresh has only a start, and nothing is `errored`. */
  stage: 'start' | 'still' | 'done' | 'errored';
  id: string | null;
  elapsedSeconds: number | null;
}

/** The words around a trace: `Stack trace from BIN` above it, `The BIN plugin crashed!` below it, or core's banner. */
export interface CrashNotice {
  entry: EntryIndex;
  kind: 'plugin-trace' | 'plugin-crashed' | 'core-banner';
  /** The plugin's file name, or `terraform` or `opentofu`. Up to 0.14 the banner also follows a provider's panic. */
  program: string;
}

export interface ToolVersion {
  entry: EntryIndex;
  tool: 'terraform' | 'opentofu';
  /** Null where the tool only speaks of itself by name. */
  version: string | null;
}

/** From `init`, from `version`, or from a plugin's file name anywhere in the text. */
export interface ProviderVersion {
  entry: EntryIndex;
  /** The short name, such as `aws`. */
  name: string;
  /** Such as `hashicorp/aws`, with its host if one is printed. */
  source: string | null;
  version: string;
}

/** What Terraform told its user, as text or as `-json`. Each list is in file order. */
export interface ConsoleOutput {
  diagnostics: Diagnostic[];
  progress: Progress[];
  crashes: CrashNotice[];
  interrupts: EntryIndex[];
  /** Lines other than progress that are printed above a command's errors, such as `Planning failed.` */
  preambles: EntryIndex[];
  tools: ToolVersion[];
  providers: ProviderVersion[];
}
