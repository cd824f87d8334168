import type { Failure } from '../diagnosis/failure';
import { summarise } from '../diagnosis/summary';
import type { Analysed } from '../http/exchanges';
import { ALIAS_KINDS } from './alias';
import { type Bundle, type BundleFile, FORMAT_VERSION } from './bundle';
import { findCounterpart } from './claims';
import { gatherFacts } from './facts';
import { newIssue } from './issue';
import { reportMarkdown } from './report';
import type { SafeLog } from './safe-log';

function fileName(failure: Failure | undefined): string {
  const words = failure ? [failure.resourceType ?? failure.provider, failure.kind] : [];
  return `${['bug-report', ...words]
    .filter(Boolean)
    .join('-')
    .replace(/[^\w-]/g, '')
    .slice(0, 100)}.zip`;
}

const otherVerdict = (differences: string[]) =>
  `The trimmed log does not give the same verdict as the whole log: it does not show the same ${differences.join(', ')}. If you turned a section off or hid a word, that may be why.`;

/**
 * The bundle's files. `reread` is the safe log opened as a maintainer would open it.
 * `original` is the failure in the whole log: it is compared with, and none of its text is written.
 */
export function assemble(safe: SafeLog, reread: Analysed, original: Failure | undefined): Omit<Bundle, 'zip'> {
  const { failures } = reread.analysis;
  const counterpart = original && findCounterpart(original, failures, safe.replacements);
  const { found, claimed: failure, differences = ['failure'] } = counterpart ?? {};
  const facts = gatherFacts(reread, failure, found ? reread.analysis.traceback(found) : null, safe.whole);

  const hidden = ALIAS_KINDS.map((kind) => [kind, safe.replacements.filter((alias) => alias.kind === kind).length]);
  const summary = {
    format: 'faultline-bundle',
    formatVersion: FORMAT_VERSION,
    keptEntries: safe.entryCount,
    hidden: Object.fromEntries(hidden.filter(([, count]) => count)),
    ...summarise({
      runs: reread.analysis.runs,
      failures: failure ? [failure, ...failures.filter((other) => other !== found)] : failures,
    }),
    cutOffRuns: safe.whole.ending === 'cut-off' ? [facts.run.index + 1] : [],
  };
  const files: BundleFile[] = [
    { name: 'report.md', text: reportMarkdown(facts) },
    { name: 'debug.log', text: safe.text },
    ...(facts.trace ? [{ name: 'panic.txt' as const, text: `${facts.trace}\n` }] : []),
    { name: 'summary.json', text: `${JSON.stringify(summary, null, 2)}\n` },
  ];
  const warnings = original && differences.length > 0 ? [otherVerdict(differences)] : [];
  const { sections, replacements, notices } = safe;
  return {
    name: fileName(failure),
    files,
    sections,
    replacements,
    issue: newIssue(facts),
    notices: [...warnings, ...notices],
  };
}
