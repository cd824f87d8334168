import type { Tool } from '../calls/run';
import type { Failure, UnfinishedChange } from '../diagnosis/failure';
import { withVersion } from './format';

export function toolName(tool: Tool | null | undefined): string {
  return tool?.name === 'opentofu' ? 'OpenTofu' : 'Terraform';
}

/** Who failed, how and in which call, such as `The aws provider 5.43.0 panicked in ReadResource`. */
export function headline(failure: Failure, tool: Tool | null | undefined): string {
  if (failure.kind === 'interrupted') return 'The run was interrupted';
  return `${subject(failure, tool)} ${deed(failure)}${failure.rpc ? ` in ${failure.rpc}` : ''}`;
}

/** The message with the words that Go put before it. */
export function openingLine({ kind, message }: Pick<Failure, 'kind' | 'message'>): string | null {
  // An interrupt's message is ours, and would read as a quotation.
  if (kind === 'interrupted') return null;
  return message && (kind === 'panic' ? 'panic: ' : kind === 'fatal' ? 'fatal error: ' : '') + message;
}

export function isCoreCrash({ provider, repository }: Failure): boolean {
  return provider === null && (repository === 'hashicorp/terraform' || repository === 'opentofu/opentofu');
}

function subject(failure: Failure, tool: Tool | null | undefined): string {
  const { kind, provider, providerVersion, repository, rpc } = failure;
  if (provider) return withVersion(`The ${provider} provider`, providerVersion);
  if (rpc || kind === 'died' || kind === 'inconsistent') return 'A provider';
  if (kind === 'error') return toolName(tool);
  if (!isCoreCrash(failure)) return 'A Go program';
  const name = repository === 'opentofu/opentofu' ? 'OpenTofu' : toolName(tool);
  return `${withVersion(name, tool?.version)} itself`;
}

function deed({ kind, message, provider, rpc }: Failure): string {
  switch (kind) {
    case 'panic':
      return message === null ? 'crashed' : 'panicked';
    case 'fatal':
      return 'hit a fatal error';
    case 'signal':
      if (!message?.startsWith('SIGQUIT')) return 'crashed on a signal';
      return rpc ? 'was stuck' : 'was told to quit';
    case 'died':
      return 'died';
    case 'inconsistent':
      return rpc === 'PlanResourceChange' ? 'produced an inconsistent plan' : 'produced an inconsistent result';
    default:
      return rpc ? 'returned an error' : provider ? 'failed' : 'reported an error';
  }
}

/** What the log shows of a cut-off change beyond its id, which itself shows that the API accepted it. */
export function changeNotes(listed: readonly UnfinishedChange[]): (change: UnfinishedChange) => string {
  // Beside others that have a note, a create with none would look like the harmless one.
  const showsAccepted = listed.some(({ action, id, isAccepted }) => action === 'create' && (isAccepted || id !== null));
  const showsTaint = listed.some(({ isTainted }) => isTainted);
  return ({ action, id, isAccepted, isTainted }) => {
    if (isTainted) return 'tainted';
    const notes = [
      isAccepted && id === null && 'accepted by the API',
      showsTaint && action === 'create' && 'may be missing from the state',
    ];
    const isSilent = showsAccepted && action === 'create' && id === null;
    return notes.filter(Boolean).join(', ') || (isSilent ? 'no acceptance found, but may exist' : '');
  };
}

export const suspectOrder = ({ suspectsRanked }: Failure): string =>
  suspectsRanked ? 'most likely the first' : 'in no order';
