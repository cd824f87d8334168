import type { CallRef } from '../calls/call';
import type { EntryIndex } from '../log/entry';
import type { Replacement } from './alias';

/** Rises when a reader of the previous version would misread a bundle. See docs/bundle.md. */
export const FORMAT_VERSION = 1;

/** How each line begins that stands for entries left out of `debug.log`. */
export const GAP_LEAD = '# Faultline left out';

/** An entry belongs to the first section that wants it. */
export const SECTION_LABELS = {
  added: 'Added by you',
  trace: 'Stack trace',
  culprit: 'The failing call and its HTTP',
  open: 'Calls that had not ended',
  header: 'Versions, plugin start and exit',
  diagnostics: 'Errors and diagnostics',
  earlier: 'Earlier calls for the resource',
  evidence: 'Evidence for the verdict',
  slowest: 'Slowest calls',
} as const;
export type SectionId = keyof typeof SECTION_LABELS;

export interface TrimOptions {
  /** A position in the analysis's failures. With none, the report is about `run`. */
  failure: number | null;
  run: number;
  omit: SectionId[];
  calls: CallRef[];
  entries: EntryIndex[];
  /** Each on its run's axis. */
  ranges: { run: number; start: number; end: number }[];
}

export interface RedactOptions {
  /** Hidden wherever they stand, in any case. */
  hide: string[];
  /** Values to leave as they are. */
  reveal: string[];
  aliasNames: boolean;
}

export type BundleRequest = TrimOptions & RedactOptions;

export const defaultRequest = (failure: number | null, run: number): BundleRequest => ({
  failure,
  run,
  omit: [],
  calls: [],
  entries: [],
  ranges: [],
  hide: [],
  reveal: [],
  aliasNames: false,
});

export interface BundleFile {
  name: 'report.md' | 'debug.log' | 'panic.txt' | 'summary.json';
  text: string;
}

export interface Bundle {
  /** A name for the zip. Like all else that is written, it comes from redacted text. */
  name: string;
  files: BundleFile[];
  zip: Uint8Array;
  /** Also those that are omitted. */
  sections: { id: SectionId; entries: number }[];
  /** The aliases in the files. */
  replacements: Replacement[];
  /** The new-issue page, where the log tells whose bug it is. */
  issue: { repository: string; url: string } | null;
  /** What the user should know before posting. */
  notices: string[];
}
