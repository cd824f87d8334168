import type { ConsoleOutput } from './events';
import type { ConsoleLine } from './lines';

const VERSION = String.raw`(\d+\.\d+\.\d+(?:-[\da-z]+(?:\.\d+)*)?)`;
const TOOL = new RegExp(`^(Terraform|OpenTofu) v?${VERSION}(?: on \\w+)?$`);
const SELF_MENTION =
  /^(?:Please wait for )?(Terraform|OpenTofu) (?:used the selected providers|will perform the following|has been successfully init|to exit or data loss)/;
const INSTALLED = new RegExp(
  String.raw`^[-+*] (?:provider[ .]|Install(?:ing|ed) |Using (?:previously-installed )?)((?:[\w.-]+/){0,2})([\w-]+)(?: v|: version = "~> )${VERSION}`,
);
const PLUGIN_FILE = new RegExp(String.raw`(?:/([\w-]+)/[\w-]+/[\d.]+/\w+/)?terraform-provider-([a-z\d-]+)_v${VERSION}`);
const PREAMBLE =
  /^(?:Planning failed\.|Plan: \d|Acquiring state lock|Initializing plugins and modules|Error (?:applying plan|running plan|refreshing state):)/;
const INTERRUPT = /(?:^|\^C)(?:Interrupt received\.|Two interrupts received\.)/;
/** Core prints these only after an interrupt, so they show one whose own line was cut away. */
const AFTER_INTERRUPT = /^(?:[Ss]topping operation\.\.\.|Error: execution halted)$/;

/** Notes the one-line messages: crash notices, interrupts and versions. */
export function noteLine({ text, entry }: Pick<ConsoleLine, 'text' | 'entry'>, output: ConsoleOutput): void {
  const trace = /Stack trace from the (\S+)(?: plugin|$)/.exec(text);
  if (trace) output.crashes.push({ entry, kind: 'plugin-trace', program: trace[1]! });
  const crashed = /The (\S+) plugin crashed/.exec(text);
  if (crashed) output.crashes.push({ entry, kind: 'plugin-crashed', program: crashed[1]! });
  const banner = /^!+ (TERRAFORM|OPENTOFU) CRASH !/.exec(text) ?? /^(Terraform|OpenTofu) crashed! /.exec(text);
  if (banner) output.crashes.push({ entry, kind: 'core-banner', program: banner[1]!.toLowerCase() });
  if (PREAMBLE.test(text)) output.preambles.push(entry);
  if (INTERRUPT.test(text) || (output.interrupts.length === 0 && AFTER_INTERRUPT.test(text)))
    output.interrupts.push(entry);

  const [, tool, toolVersion = null] = TOOL.exec(text) ?? SELF_MENTION.exec(text) ?? [];
  if (tool) output.tools.push({ entry, tool: tool === 'OpenTofu' ? 'opentofu' : 'terraform', version: toolVersion });
  const installed = INSTALLED.exec(text);
  const file = text.includes('terraform-provider-') ? PLUGIN_FILE.exec(text) : null;
  const [, owner, name, version] = installed ?? file ?? [];
  if (name && version) {
    output.providers.push({ entry, name, source: owner ? `${owner.replace(/\/$/, '')}/${name}` : null, version });
  }
}

/** The line that says most about which tool ran. */
export const printedTool = ({ tools }: ConsoleOutput) => tools.find(({ version }) => version !== null) ?? tools[0];
