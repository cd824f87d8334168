import { DOTTED_NAME, modernAddress } from '../calls/address';
import { callNamedIn, parseBlock, summaryOf } from './diagnostic-text';
import type { Diagnostic } from './events';
import type { ConsoleLine } from './lines';
import { parseProgress } from './progress';

const HEADING = /^(?:(Error|Warning): +|error: (?=rpc error))(.*)/;
/** Lines of other programs, and of a crash block, that only look like headings. */
const FALSE_HEADING =
  /^(?:The \S+ plugin crashed|Process completed with exit|(?:Terraform|OpenTofu|Bash|PowerShell) exited with|The process '|exit (?:status|code) \d+$|\S+ \[(?:ERROR|WARN)\])/;
/** How a diagnostic is known when its heading was cut away or flattened into another program's line. */
const HEADLESS =
  /^with \S.*,$|^When (?:applying changes to|expanding the plan for)|The plugin encountered an error|Plugin did not respond|Error: Request cancelled|GRPCProvider\)\.\w+ (?:call|request)|Provider produced (?:inconsistent|invalid)|^Error while loading schemas for|^(?:[-*] )?Failed to instantiate provider "/;
/** What follows a diagnostic that has no box to end it. */
const AFTERWARDS =
  /^(?:Stack trace from |panic: |fatal error: |goroutine \d|!{10}|(?:Releas|Acquir)ing state lock|Plan: \d|(?:Apply|Destroy) complete|Operation failed: |Terraform (?:does not automatically|will perform|used the)|# Faultline left out |[$%] |##\[|::\w+::|\{")/;
const LEGACY_ITEM = new RegExp(String.raw`^\* (${DOTTED_NAME})(?: \([\w #]+\))?: (.*)`, 'u');
/** The address after the id has no module. */
const LEGACY_IMPORT = new RegExp(String.raw`^\* import (${DOTTED_NAME}) result: \S+ \S+: (.*)`, 'u');
const LEGACY_LOSS = new RegExp(`^Error: (${DOTTED_NAME}): (unexpected EOF|connection is shut down)$`, 'u');
const LEGACY_COUNT = /\d+ error(?:s|\(s\))? occurred:$/;
const LEGACY_HEADING = /^Error (?:applying plan|running plan|refreshing state):(?:$| \d+ error)/;
const WITH = new RegExp(String.raw`^with (${DOTTED_NAME}|provider\[.*\])(,?)$`, 'u');
const LOCATION = /^on .+? line \d+(?:, in (.*)|:)/;
const SNIPPET = /^(?:\d+:|[├│|]|\(source code not available\))/;
const MAX_BODY_LINES = 400;

/** The diagnostics in one stretch of console text. */
export function* readDiagnostics(lines: ConsoleLine[]): Generator<Diagnostic> {
  let parent = { module: '', entry: 0 };
  for (let at = 0; at < lines.length; ) {
    const first = lines[at]!;
    const item = LEGACY_ITEM.exec(first.text) ?? LEGACY_IMPORT.exec(first.text) ?? LEGACY_LOSS.exec(first.text);
    const heading = HEADING.exec(first.text);
    if (item) {
      // Terraform 0.11 names the module only on the line that counts a resource's errors.
      const module = /^(?:module\.[^.]+\.)*/.exec(item[1]!)![0];
      if (LEGACY_COUNT.test(item[2]!)) parent = { module, entry: first.entry };
      else if (module || !parent.module) yield legacyDiagnostic([first.entry], item[1]!, item[2]!);
      else yield legacyDiagnostic([parent.entry, first.entry], parent.module + item[1]!, item[2]!);
      at++;
    } else if (heading ? !FALSE_HEADING.test(heading[2]!) && !LEGACY_HEADING.test(heading[2]!) : isHeadless(first)) {
      const end = endOfBody(lines, at);
      yield assemble(lines.slice(at, end), heading);
      at = end;
    } else at++;
  }
}

const isHeadless = ({ text }: ConsoleLine): boolean =>
  HEADLESS.test(text) &&
  (!text.startsWith('with ') || WITH.test(text)) &&
  !/\[(?:ERROR|WARN)\]|`Plugin did not respond`|^vertex "|^::|^(?:[-+~] +)?[\w"-]+ += +"/.test(text);

function endOfBody(lines: ConsoleLine[], start: number): number {
  const isBoxed = lines[start]!.box === 'side' || lines[start + 1]?.box === 'side';
  const hasTop = lines[start - 1]?.box === 'top';
  const limit = Math.min(lines.length, start + MAX_BODY_LINES);
  let end = start + 1;
  let paragraphGap = 0;
  let namesCall = /GRPCProvider\)/.test(lines[start]!.text);
  for (let at = end; at < limit; at++) {
    const { text, box } = lines[at]!;
    if (box === 'top' || box === 'bottom') break;
    if (text === '') continue;
    const gap = at - end;
    // In a whole box, a further `Error:` is a provider quoting another program, unless the words are core's own.
    const isQuoted = hasTop && box === 'side' && !HEADLESS.test(text);
    if (HEADING.test(text) && !isQuoted) break;
    if (namesCall && (WITH.test(text) || /GRPCProvider\)/.test(text))) break;
    if (box === null) {
      if (AFTERWARDS.test(text) || LEGACY_ITEM.test(text) || LEGACY_IMPORT.test(text) || parseProgress(text, 0)) break;
      // An unboxed line right below a boxed one is its wrapped end.
      if (isBoxed ? gap > 0 : gap > paragraphGap + 1 && end > start + 1) break;
    }
    if (end === start + 1) paragraphGap = Math.max(1, gap);
    namesCall ||= /GRPCProvider\)/.test(text);
    end = at + 1;
  }
  return end;
}

function assemble(lines: ConsoleLine[], heading: RegExpExecArray | null): Diagnostic {
  const body = heading ? lines.slice(1) : lines;
  const { address, block, length } = readSource(body);
  const detail = rejoin(body.slice(length));
  const summary = heading?.[2] ?? summaryOf(detail);
  return {
    entries: [...new Set(lines.map(({ entry }) => entry))],
    time: null,
    severity: heading?.[1] === 'Warning' ? 'warning' : 'error',
    summary,
    detail,
    address,
    block,
    ...callNamedIn(summary, detail),
  };
}

/** Reads the `with` and `on` lines and the snippet, which stand above the detail and take up `length` lines. */
function readSource(body: ConsoleLine[]): Pick<Diagnostic, 'address' | 'block'> & { length: number } {
  const filled = body.flatMap(({ text }, at) => (text === '' ? [] : [{ text, at }]));
  // A summary can run over several lines, so the source need not come first.
  const withAt = filled.findIndex(({ text }) => /^with \S+[.[]/.test(text));
  const onAt = filled.findIndex(({ text }) => LOCATION.test(text));
  const withLines = withAt < 0 ? [] : filled.slice(withAt, onAt > withAt ? onAt : withAt + 1);
  const named = WITH.exec(withLines.map(({ text }) => text).join('')) ?? WITH.exec(withLines[0]?.text ?? '');
  // With nothing after it, an address may have been cut short.
  const address = named && (named[2] || onAt === withAt + 1) ? named[1]! : null;
  const block = parseBlock(LOCATION.exec(filled[onAt]?.text ?? '')?.[1] ?? '');
  let next = Math.max(onAt, address === null ? -1 : withAt) + 1;
  if (next === 0 || (withAt !== 0 && onAt !== 0)) return { address, block, length: 0 };
  while (next < filled.length && SNIPPET.test(filled[next]!.text)) next++;
  return { address, block, length: filled[next]?.at ?? body.length };
}

function rejoin(lines: ConsoleLine[]): string {
  let text = '';
  let afterBlank = false;
  for (const line of lines) {
    // A blank line in the middle of a sentence comes from a double-spaced paste.
    if (line.text !== '') text += (afterBlank && /[.:!?]$/.test(text.slice(-1)) ? '\n' : ' ') + line.text;
    afterBlank = line.text === '';
  }
  return text.trim();
}

function legacyDiagnostic(entries: Diagnostic['entries'], address: string, message: string): Diagnostic {
  return {
    entries,
    time: null,
    severity: 'error',
    summary: message,
    detail: '',
    address: modernAddress(address),
    block: null,
    ...callNamedIn(message, ''),
  };
}
