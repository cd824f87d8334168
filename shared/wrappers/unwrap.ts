import { stripColour } from '../log/colour';
import {
  brokenColour,
  codeMarks,
  html,
  learnNoBreakSpaces,
  markdownEscapes,
  markdownLinks,
  overwrittenStamps,
  powerShellErrors,
  typography,
  withoutColourRemains,
} from './damage';
import { dockerJson, escapedOutput } from './escaped';
import { foldedYaml } from './folded-yaml';
import { gitlabContinuations } from './gitlab';
import { isLandmark, isRecord } from './landmarks';
import { learnIndent, learnPrefix } from './learn-prefix';
import { learnHardWrap, learnLostBreaks, learnNumberLines, learnReturns, learnStampLines } from './line-breaks';
import { COLOUR_PREFIX, PASTE_PREFIXES, PREFIXES } from './prefixes';
import { terragrunt } from './terragrunt';
import { type Lines, lineByLine, type Prefix, type SignedRewrite, type Wrapper } from './wrapper';

/** Tried in this order, and again after each wrapper that comes off. */
const REWRITES: SignedRewrite[] = [
  gitlabContinuations,
  dockerJson,
  powerShellErrors,
  brokenColour,
  terragrunt,
  foldedYaml,
  escapedOutput,
  html,
  typography,
  markdownEscapes,
  markdownLinks,
  codeMarks,
  overwrittenStamps,
];
const MAX_WRAPPERS = 10;
/** A prefix and the start of what follows it lie within this much of a line. */
const PREFIX_REACH = 600;

/** What wraps a log, outermost first, going by a sample of its lines and leaving out the rewrites already `undone`. */
export function findWrappers(sample: string[], undone: Wrapper[] = []): Wrapper[] {
  const found: Wrapper[] = [];
  let lines = sample;
  while (found.length < MAX_WRAPPERS) {
    const wrapper = outermost(lines, [...undone, ...found]);
    if (!wrapper) break;
    found.push(wrapper);
    if (hidesTheRest(wrapper)) break;
    const batch = lines.map((text, index) => ({ text, number: index + 1 }));
    lines = [...unwrap([wrapper], () => [batch])()].flat().map(({ text }) => text);
  }
  return found;
}

export const isPrefix = (wrapper: Wrapper): wrapper is Prefix => 'pattern' in wrapper;

export const hidesTheRest = (wrapper: Wrapper): boolean => 'needsWholeLog' in wrapper;

/** One pattern for stacked prefixes. Each may be missing, as it is from text above the log. */
export const joinPrefixes = (prefixes: Prefix[]): string => prefixes.map(({ pattern }) => `(?:${pattern})?`).join('');

export function unwrap(wrappers: Wrapper[], lines: Lines): Lines {
  return wrappers.reduce<Lines>((wrapped, wrapper) => {
    const undo = isPrefix(wrapper) ? lineByLine(remover(wrapper)) : wrapper.undo;
    return () => undo(wrapped);
  }, lines);
}

function remover({ pattern }: Prefix): (line: string) => string {
  const prefix = new RegExp(`^(?:${pattern})`);
  return (line) => line.replace(prefix, '');
}

const REMOVERS = new Map([...PREFIXES, ...PASTE_PREFIXES, COLOUR_PREFIX].map((prefix) => [prefix, remover(prefix)]));

function outermost(lines: string[], found: Wrapper[]): Wrapper | null {
  const loose = outsideRecords(lines);
  const starts = lines.map((line) => line.slice(0, PREFIX_REACH));
  const inView = starts.filter((line) => isLandmark(stripColour(line))).length;
  const uncovered = (prefix: Prefix) => {
    const remove = REMOVERS.get(prefix)!;
    return starts.flatMap((line) => (remove(line) === line ? [] : [remove(line)]));
  };
  const hidden = (prefix: Prefix) => uncovered(prefix).filter(isFamiliar).length;
  const isShown = (rewrite: SignedRewrite) =>
    (rewrite === escapedOutput || !found.includes(rewrite)) && loose.some(rewrite.isShownBy);
  const learned = (learn: (sample: string[]) => Wrapper | null) => {
    const wrapper = learn(lines);
    return found.some(({ name }) => name === wrapper?.name) ? null : wrapper;
  };

  // Its lines also fit GitLab's plain prefix, which would lose the marks.
  if (isShown(gitlabContinuations)) return gitlabContinuations;
  return (
    PREFIXES.find((prefix) => hidden(prefix) > 0 || uncovered(prefix).length * 2 > lines.length) ??
    PASTE_PREFIXES.find((prefix) => hidden(prefix) > inView) ??
    learned(learnReturns) ??
    learned(learnNoBreakSpaces) ??
    learned(learnNumberLines) ??
    learned(learnStampLines) ??
    learned(learnHardWrap) ??
    REWRITES.find(isShown) ??
    (uncovered(COLOUR_PREFIX).some((line) => isRecord(line) || hasPrefix(line)) ? COLOUR_PREFIX : null) ??
    learnIndent(starts.map(stripColour)) ??
    learnPrefix(starts) ??
    learned(learnLostBreaks)
  );
}

const hasPrefix = (line: string) => PREFIXES.some((prefix) => REMOVERS.get(prefix)!(line) !== line);

/** Whether a line is Terraform's, or is that of another known wrapper. */
function isFamiliar(logged: string): boolean {
  const line = stripColour(logged).trimStart();
  return isLandmark(line) || terragrunt.isShownBy(line) || hasPrefix(line);
}

/** A frame that a plugin's logger relayed is no API's reply, so a link in it is damage. */
const LINKED_FRAME = /^.{0,80}\.terraform-provider-[^\s:]+: \s*\[[^\s\]]{1,300}\.go:\d+\]\(http/;

/** A record's further lines can hold anything, such as an API's reply, and so prove nothing about the file. */
function outsideRecords(lines: string[]): string[] {
  let isInRecord = false;
  return lines.filter((line) => {
    if (isRecord(line)) isInRecord = true;
    else if (
      isLandmark(withoutColourRemains(line.slice(0, PREFIX_REACH))) ||
      line.startsWith('Error: ') ||
      terragrunt.isShownBy(line)
    )
      isInRecord = false;
    return (!isInRecord && !line.startsWith('  | ')) || LINKED_FRAME.test(line);
  });
}
