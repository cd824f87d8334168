import type { Failure } from '../diagnosis/failure';
import { commonPanic } from './common-panics';
import { plainName } from './signature';
import { codeSite } from './symbol';

type Searchable = Pick<Failure, 'kind' | 'repository' | 'message' | 'resourceType' | 'frame'>;

const KIND_PHRASES: Partial<Record<Failure['kind'], string>> = {
  died: 'Plugin did not respond',
  inconsistent: 'Provider produced',
};

/** Only fixed phrases and names from the program's source: nothing of the message, the address or the paths. */
function knownIssueTerms({ kind, message, resourceType, frame }: Searchable): string[] {
  const phrase = KIND_PHRASES[kind] ?? (kind === 'error' ? undefined : commonPanic(message)?.phrase);
  const name = frame?.function ? plainName(codeSite(frame).name).split('.') : [];
  const subject = name.toSorted((a, b) => b.length - a.length)[0] ?? resourceType;
  const terms = [phrase && `"${phrase}"`, subject && /^[\w-]{1,100}$/.test(subject) && subject];
  return terms.filter((term) => typeof term === 'string' && term !== '') as string[];
}

/** GitHub's search of open and closed issues. Null where there is no repository or nothing safe to search for. */
export function knownIssuesUrl(failure: Searchable): string | null {
  const terms = knownIssueTerms(failure);
  const home = repositoryUrl(failure.repository);
  return home && terms.length ? `${home}/issues?q=${encodeURIComponent(['is:issue', ...terms].join(' '))}` : null;
}

export function repositoryUrl(repository: string | null): string | null {
  return repository && /^\w[\w-]*\/\w[\w.-]*$/.test(repository) ? `https://github.com/${repository}` : null;
}

/** Whether the failure is the program's own fault, and so something for its tracker. */
export const isBug = ({ raisedBy, repository, kind }: Failure): boolean =>
  raisedBy !== null || (repository !== null && (kind === 'inconsistent' || kind === 'panic'));
