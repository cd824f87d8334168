import type { EntryIndex, Level, Origin } from './entry';

interface MarkerRule {
  kind: string;
  origin: Origin;
  level?: Level;
  /**
   * Tried at the start of the message's first line (text fields included), as undecoded bytes. Group 1 becomes the
   * value. A rule that begins with a plain letter or names a level costs nothing on other entries.
   */
  pattern: RegExp;
}

const INNER_HEADER = String.raw`(?:\d{4}/\d\d/\d\d [\d:.]+ )?(?:\[DEBUG\] )?`;
const WIRE_DUMP = new RegExp(
  String.raw`${INNER_HEADER}(?:[\w .-]{1,40} API Re(?:quest|sponse) Details|AzureRM Re(?:quest|sponse)|\[aws-sdk-go)`,
);
/** A frame's file line, by which a trace is found that has lost its head. */
const FRAME = /\s*[\w/:@.!+~-]+\.go:\d+ \+0x/;

const core = <Kind extends string>(kind: Kind, level: Level, pattern: RegExp) =>
  ({ kind, origin: 'core', level, pattern }) as const;

/**
 * The entries that the scan notes for later. The first rule that fits wins.
 * A `console` rule also ends the log record above it, which is how merged output is told from a multi-line record.
 */
export const MARKER_RULES = [
  core('run-start', 'info', /((?:Terraform|OpenTofu) version: \S+)/),
  core('command', 'info', /CLI command args: \[\]string\{"([\w-]+)"/),
  core('walk', 'debug', /Starting graph walk: walk(\w+)/),
  core('operation-ended', 'info', /backend\/local: \w+ operation completed/),
  core('interrupt', 'warn', /(?:terraform|tofu): Stop called/),
  // The schema is asked for at every step, and nearly always comes from a cache.
  core('core-call', 'trace', /GRPCProvider?(?:\.v6|6)?: (?!Get(?:Provider)?Schema|Close)(\w+)(?:$|=)/),
  core('provider-found', 'trace', /providercache\.fillMetaCache: including .+ for (\S+ \S+)$/),
  core('instance', 'debug', /ReferenceTransformer: (".+[^)]") references: \[\]$/),

  core('validate', 'trace', /vertex (".+"): starting visit \(\*\w+\.NodeValidatableResource\)/),
  core('validate', 'trace', /readDataSource: Re-validating config for (.+)/),
  core('upgrade', 'trace', /upgradeResourceState: (?:schema version of|upgrading state for) (.+) (?:is still|from v)/),
  core('upgrade', 'trace', /transformResourceState: schema version of (.+) is still/),
  core('refresh', 'trace', /NodeAbstractResourceInstance\.refresh for (.+)/),
  core('not-refreshed', 'debug', /refresh: (.+): no state, so not refreshing/),
  core('read-data', 'trace', /readDataSource: (.+) configuration is complete/),
  core('plan', 'trace', /Re-validating config for (".+")/),
  core('planned-delete', 'trace', /writeChange: recorded Delete change for (.+)/),
  core('apply', 'info', /Starting apply for (.+)/),
  core('apply-action', 'debug', /([\w-]+\..+: applying the planned \w+) change$/),
  core('step-ended', 'trace', /NodeAbstractResour?ceInstance\.writeResourceInstanceState to \w+ for (.+)/),
  core('step-ended', 'trace', /vertex (".+[^)]"|".+ \((?:destroy|orphan)[^()]*\)"): visit complete/),
  core('error', 'error', /(vertex "|plugin6?\.\(|(?:\S+ )?eval: )?/),

  // Terraform 0.13 and older.
  core('tree-entered', 'trace', /\[walk(\w+\] Entering eval tree: .+)/),
  core('tree-left', 'trace', /\[walk\w+\] Exiting eval tree: (.+)/),
  core('apply-by-id', 'debug', /apply: (.+): executing Apply$/),
  core('apply-errored', 'debug', /([\w-]+\..+): apply errored, but /),

  { kind: 'plugin-started', origin: 'launcher', pattern: /plugin started/ },
  { kind: 'plugin-exited', origin: 'launcher', pattern: /plugin process exited/ },
  { kind: 'plugin-forced', origin: 'launcher', pattern: /plugin failed to exit gracefully/ },
  { kind: 'operation-ended', origin: 'launcher', pattern: /plugin exited$|waiting for all plugin processes/ },
  // Up to 0.10 the launcher relays a plugin's lines as its own, after the program's name.
  { kind: 'trace', origin: 'launcher', pattern: /terraform[\w.-]*: (?:panic|fatal error): / },
  { kind: 'goroutine', origin: 'launcher', pattern: /terraform[\w.-]*: (?:\S+ \(internal\) )?goroutine \d+ / },
  {
    kind: 'frame',
    origin: 'launcher',
    pattern: new RegExp(String.raw`terraform[\w.-]*: (?:\S+ \(internal\) )?${FRAME.source}`),
  },

  { kind: 'trace', origin: 'plugin', pattern: /panic: / },
  { kind: 'trace', origin: 'plugin', pattern: /fatal error: / },
  { kind: 'trace', origin: 'plugin', pattern: /SIG[A-Z]+: / },
  { kind: 'trace', origin: 'plugin', pattern: /Exception 0x/ },
  { kind: 'goroutine', origin: 'plugin', pattern: /goroutine \d+ / },
  { kind: 'interrupt', origin: 'plugin', pattern: /plugin received interrupt signal/ },
  { kind: 'http', origin: 'plugin', level: 'debug', pattern: /HTTP Re(?:quest Sent|sponse Received)/ },
  { kind: 'http', origin: 'plugin', level: 'debug', pattern: /Sending HTTP Request/ },
  { kind: 'http', origin: 'plugin', level: 'debug', pattern: /Received HTTP Response/ },
  { kind: 'http', origin: 'plugin', level: 'debug', pattern: WIRE_DUMP },
  { kind: 'http', origin: 'plugin', level: 'info', pattern: WIRE_DUMP },
  // A provider that runs inside a test writes with no logger.
  core('http', 'debug', WIRE_DUMP),
  { kind: 'frame', origin: 'plugin', level: 'debug', pattern: FRAME },
  { kind: 'frame', origin: 'plugin', level: 'error', pattern: FRAME },
  { kind: 'error', origin: 'plugin', level: 'error', pattern: /Response contains / },
  { kind: 'error', origin: 'plugin', level: 'error', pattern: /Error from downstream/ },

  { kind: 'ui', origin: 'ui', pattern: /(?:)/ },

  { kind: 'trace', origin: 'console', pattern: /(?:panic|fatal error|SIG[A-Z]+): / },
  { kind: 'goroutine', origin: 'console', pattern: /goroutine \d+ .*\[/ },
  { kind: 'frame', origin: 'console', pattern: /(?:github\.com|google\.golang\.org)\/\S+\((?:\{?0x.*|\.\.\.)\)$/ },
  { kind: 'unit', origin: 'console', pattern: /# Terragrunt unit / },
  { kind: 'gap', origin: 'console', pattern: /# Faultline left out / },
  {
    kind: 'console',
    origin: 'console',
    pattern: /\xe2\x95\xb7|(?:[\x80-\xff]{2,9} )?(?:Error|Warning): |Stack trace from |!{10}/,
  },
  { kind: 'console', origin: 'console', pattern: /Plan(?:ning failed|: \d)|(?:Apply|Destroy) complete|No changes\./ },
  {
    kind: 'console',
    origin: 'console',
    pattern: /(?:\^C)?(?:Interrupt received|Two interrupts)|(?:Terraform|OpenTofu) v\d/,
  },
  {
    kind: 'progress',
    origin: 'console',
    pattern:
      /[\w-]+\.[\w-].{0,1000}?: (?:[A-Z][a-z]+ing[a-z ]*\.\.\.|Still [a-z]+ing\.\.\.|[A-Z][a-z]+ complete|Import(?:ing from| prepared))/,
  },
] as const satisfies readonly MarkerRule[];

export type MarkerKind = (typeof MARKER_RULES)[number]['kind'];

export interface Marker {
  kind: MarkerKind;
  entry: EntryIndex;
  /** NaN where the entry has none. */
  time: number;
  /** The rule's group 1, or empty. */
  value: string;
}
