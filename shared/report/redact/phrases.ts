import { sticky, type TextRule } from './rule';
import { BINARY, RPC_PATH } from './shapes';

/**
 * What Terraform, go-plugin, the SDKs, Go and clouds write in fixed words. A verdict is read from these, so they stay
 * even where one of their words is also a hidden value. A space stands for any white space, as details are wrapped.
 */
const PHRASES = [
  '(?:Terraform|OpenTofu) version:|Go runtime version:|Starting graph walk: walk[A-Z][a-z]{1,12}|Starting apply for',
  'GRPCProvider?(?:\\.v6|6)?: (?:[A-Za-z][a-z]{1,12}){1,6}$|applying the planned [A-Z][a-z]{1,8} change',
  'NodeAbstractResour?ceInstance\\.(?:refresh|writeResourceInstanceState)(?: to (?:working|refresh|prevRun)State)?',
  'upgradeResourceState: (?:schema version of|upgrading state for)|(?:Re-v|V)alidating config for|readDataSource:',
  'configuration is complete, so reading from provider|starting visit|visit complete|with errors|vertex',
  'plugin (?:started|exited|process exited|address)|starting plugin|exit status \\d{1,3}|signal: (?:killed|terminated)',
  '(?:Received|Served) request|Sending request downstream|Received downstream response|Call(?:ing|ed) downstream',
  'Response contains (?:error|warning) diagnostic|Error from downstream',
  'HTTP (?:Request Sent|Response Received)|Sending HTTP Request|Received HTTP Response',
  'API Re(?:quest|sponse) Details:|AzureRM Re(?:quest|sponse)|\\[aws-sdk-go(?:-v2)?\\]|\\[(?:TRACE|DEBUG|INFO|WARN|ERROR)\\]',
  'Plugin did not respond|Request cancelled|request was cancelled|Plugin error|Unsupported plugin method',
  'The plugin encountered an error, and failed to respond to the|The plugin logs may contain more details',
  'rpc error: code = [A-Z][A-Za-z]{1,18} desc =|error reading from server|transport is closing|context canceled',
  'connection is shut down|unexpected EOF|Stack trace from the|plugin crashed!|(?:TERRAFORM|OPENTOFU) CRASH',
  'Provider (?:produced|returned) (?:inconsistent|invalid|null) (?:result after apply|final plan|result object|plan|object)',
  'When applying changes to|When expanding the plan for|produced an (?:unexpected|invalid) new value',
  '(?:Error|Warning|panic|fatal error|runtime error|interface conversion):|\\[recovered(?:, repanicked)?\\]',
  'invalid memory address or nil pointer dereference|index out of range|slice bounds out of range|stack overflow',
  'assignment to entry in nil map|concurrent map (?:writes|read and map write|iteration and map write)|out of memory',
  '(?:\\*|\\[\\]|map\\[string\\]){0,5}interface ?\\{\\}|map\\[string\\]|runtime stack:|created by',
  '(?:\\^C)?(?:Interrupt received|Two interrupts received)|\\((?:known after apply|sensitive(?: value)?)\\)',
  'https://github\\.com/(?:hashicorp/terraform|opentofu/opentofu)/issues|\\[email protected\\]',
  '(?:local|remote)-exec provisioner error|provisioner "(?:local-exec|remote-exec|file)"',
  'Planning failed\\.|Plan:(?= \\d)|Acquiring state lock|Importing from ID|(?:Terraform|OpenTofu) will perform',
  'AADSTS\\d{5,7}',
  RPC_PATH,
  `(?:(?:provider|plugin)\\.)?${BINARY}`,
];

export const PHRASE_RULE: TextRule = {
  pattern: sticky(`(?:${PHRASES.join('|').replace(/ (?!\?)/g, '\\s{1,40}')})(?!(?<=\\w)[\\w@/-])`),
};
