/** The word that was meant: the same in another case, or one slip away. */
export function nearest(typed: string, words: string[]): string | undefined {
  const lower = typed.toLowerCase();
  return words.find((word) => word.toLowerCase() === lower) ?? words.find((word) => isSlip(lower, word.toLowerCase()));
}

/** Whether two words differ by one letter, or by two neighbours swapped. */
function isSlip(one: string, other: string): boolean {
  let at = 0;
  while (at < one.length && one[at] === other[at]) at++;
  const agreeAfter = (inOne: number, inOther: number) => one.slice(at + inOne) === other.slice(at + inOther);
  const isSwapped = one[at] === other[at + 1] && one[at + 1] === other[at] && agreeAfter(2, 2);
  return isSwapped || agreeAfter(1, 1) || agreeAfter(1, 0) || agreeAfter(0, 1);
}
