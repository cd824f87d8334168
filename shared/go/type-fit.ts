import { squash } from './frame-names';
import type { TypeHints } from './type-hints';

/**
 * How well a known type fits the stack: 0 for not at all, 1 where the words of one are among the other's, and above
 * that, the higher the likelier, for the same name. Compare the scores of the candidates.
 */
export function typeFit({ stems }: TypeHints, resourceType: string): number {
  const stem = resourceType.slice(resourceType.indexOf('_') + 1);
  const same = stems.findIndex((each) => squash(each) === squash(stem));
  if (same >= 0) return 1 + stems.length - same;
  return stems.some((each) => hasWordsOf(stem, each) || hasWordsOf(each, stem)) ? 1 : 0;
}

/** `kubernetes_service` and `kubernetes_service_v1` run the same code. */
export const withoutVersion = (name: string) => name.replace(/_v\d+(?:(?:alpha|beta)\d*)?$/, '');

/** A name of several words is enough by itself: `aws_launch_configuration` does not name its service. */
export function isInService({ service, stems }: TypeHints, resourceType: string): boolean {
  const stem = resourceType.slice(resourceType.indexOf('_') + 1);
  return service === null || squash(stem).includes(service) || (stem.includes('_') && stems.includes(stem));
}

/** The last word says what a thing is: an alias keeps it, and a neighbour such as `bucket_policy` does not. */
export function endsAlike({ stems }: TypeHints, resourceType: string): boolean {
  const bare = (name: string) => withoutVersion(name).replace(/s$/, '');
  const endsIn = (name: string, other: string) => squash(bare(name)).endsWith(bare(other).split('_').at(-1)!);
  return !resourceType.includes('_') || stems.some((stem) => endsIn(stem, resourceType) || endsIn(resourceType, stem));
}

function hasWordsOf(name: string, other: string): boolean {
  return other.split('_').every((word) => squash(name).includes(word));
}
