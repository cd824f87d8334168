import { escaped, unescaped } from './encodings';
import { isConfigFile, redactFilePath } from './file-paths';
import { redactPrint } from './prints';
import { redactProse } from './prose';
import type { Redaction } from './redaction';
import { inPlaceOf, sticky, type TextRule } from './rule';
import { QUOTED, VERSION } from './shapes';
import { redactValue } from './value';

const COMMAND = /^(?:init|validate|plan|apply|destroy|refresh|import|test|show|state|output|console|providers|query)$/;
const PROVISIONER_OUTCOME = /^(.*?)(':\sexit\sstatus\s\d{1,3}\.\sOutput:\s?)(.*)$/s;

function redactArgument(argument: string, previous: string | undefined, redaction: Redaction): string {
  const [, flag = '', rest] = /^(--?[a-z-]+)(?:=(.*))?$/s.exec(argument) ?? [];
  if (flag) return redaction.key(flag) + (rest === undefined ? '' : `=${redactArgument(rest, flag, redaction)}`);
  if (previous === undefined) return redactFilePath(argument, redaction);
  if (/^--?(?:target|replace|exclude)$/.test(previous)) return redactProse(argument, redaction);
  const [, key = '', value] = /^([\w.-]+)=(.*)$/s.exec(argument) ?? [];
  // Nothing tells which variables are sensitive, so all are taken to be.
  if (value !== undefined) return `${redaction.key(key)}=${redactValue(value, redaction, { key, isSecret: true })}`;
  return COMMAND.test(argument)
    ? argument
    : redactValue(argument, redaction, { key: previous.startsWith('-') ? previous : '' });
}

function redactArguments(list: string, redaction: Redaction): string {
  const all = [...list.matchAll(new RegExp(`"(${QUOTED})"`, 'g'))].map(([, argument]) => unescaped(argument!));
  return all.map((argument, at) => `"${escaped(redactArgument(argument, all[at - 1], redaction))}"`).join(', ');
}

/** The places where Terraform itself prints the user's data. */
export const TERRAFORM_RULES: readonly TextRule[] = [
  {
    pattern: /(CLI (?:command )?args: \[\]string\{)(.*)/y,
    rewrite: ([, lead, list = ''], redaction) => `${lead}${redactArguments(list, redaction)}}`,
  },
  { pattern: sticky(String.raw`using github\.com/(?:hashicorp|zclconf|opentofu)/[a-z\d/-]{1,40} ${VERSION}$`) },
  {
    // A progress line's id.
    pattern: sticky(String.raw`(\[id=|\(ID: )(.{0,4000}?)((?:, [\dhms]{2,12} elapsed)?[\])]|$)(?=\s|$)`),
    rewrite: ([, open, id = '', close], redaction) => open + redactValue(id, redaction, { key: 'value' }) + close,
  },
  {
    // What the user typed at a prompt, or told a CI runner to mask or to remember.
    pattern: /(Enter a value: |::add-mask::|::set-(?:output|env) |##vso\[task\.set)(?!yes$)(.+)/my,
    rewrite: ([, lead, value = ''], redaction) => lead + redaction.hide(value, 'secret'),
  },
  {
    // A provisioner prints whatever its script does.
    pattern: /(\((?:local|remote)-exec\): )(.+)/y,
    rewrite: ([, lead, output = ''], redaction) => lead + redaction.hide(output),
  },
  {
    // So does its error, after the script itself. Only the next message shows where that output ends.
    pattern: /(Error running command ')(.*?)(?=\s{0,9}(?:\n(?:Error: |Warning: |Stack trace from |!!!)|$))/sy,
    rewrite: ([, lead, rest = ''], redaction) => {
      const [, script = rest, outcome = '', output = ''] = PROVISIONER_OUTCOME.exec(rest) ?? [];
      const text = redaction.hide(script) + outcome.replace(/\s+/g, ' ') + redaction.hide(output);
      return lead + inPlaceOf(rest, text);
    },
  },
  {
    // A variable's value below a source snippet.
    pattern: /((?:var|local)\.[\w.-]{1,200})( is )(\d+)$/my,
    rewrite: ([, key = '', verb, value = ''], redaction) =>
      redaction.key(key) + verb + redactValue(value, redaction, { key }),
  },
  {
    pattern: /(on )([^\n"]{1,300}?)( line \d{1,6}\b)/y,
    rewrite: ([, lead, file = '', line], redaction) =>
      isConfigFile(file) || file.endsWith('.json') ? lead + redactFilePath(file, redaction) + line : null,
  },
  {
    // A line of source in a diagnostic.
    pattern: sticky(String.raw`(?<=^[ \t]{0,12})(\d{1,6}: )(.*)`),
    rewrite: ([, number, code = ''], redaction) => number + redactCode(code, redaction),
  },
];

/** A line of HCL. */
export function redactCode(code: string, redaction: Redaction): string {
  const isBlockHead = /^\s*(?:(?:provider|provisioner|module) "[\w-]+"|[a-z_]+) \{\s*$/.test(code);
  return isBlockHead ? redactProse(code, redaction) : redactPrint(code, 0, redaction, {}, true).text;
}
