import { resourceTypeOf } from '../calls/address';
import { addTo } from '../collections';
import type { Problem, Telling } from './problem';

/**
 * A provider logs the error that it returns, core logs it under the resource's address, and then prints it: but it
 * happened once. Takes the tellings of one run in file order.
 */
export function mergeEchoes(tellings: readonly Telling[]): Problem[] {
  const problems: Problem[] = [];
  const byAddress = new Map<string, Problem>();
  const awaitingProvider = new Map<string, Problem[]>();
  const lostCalls = new Map<string, Problem[]>();
  for (const { opening, returnedFor, lostAs, ...told } of tellings) {
    if (lostAs !== null) addTo(lostCalls, lostAs, told);
    if (returnedFor !== null || lostAs !== null) continue;
    const type = resourceTypeOf(told.subject);
    const key = `${told.severity} ${told.subject} ${opening}`;
    const first = byAddress.get(key);
    if (first) {
      first.echoes.push(told.entry);
      continue;
    }
    // The line for a lost call names no resource, and comes just before the one that does.
    const lost = lostCalls.get(opening)?.pop();
    const problem = { ...told, echoes: lost ? [lost.entry] : [] };
    problems.push(problem);
    if (type) byAddress.set(key, problem);
    addTo(awaitingProvider, `${told.severity} ${type ?? ''} ${opening}`, problem);
  }

  for (const unnamed of lostCalls.values()) for (const problem of unnamed) problems.push(problem);

  // A provider's lines are relayed, so they may come after core's. Equal errors of one type are paired off in order.
  for (const waiting of awaitingProvider.values()) waiting.reverse();
  for (const { opening, returnedFor, lostAs: _, ...told } of tellings) {
    if (returnedFor === null) continue;
    const named = awaitingProvider.get(`${told.severity} ${returnedFor} ${opening}`)?.pop();
    if (!named) {
      problems.push(told);
      continue;
    }
    named.echoes.push(told.entry);
    named.title = told.title;
    named.source = told.source;
    named.subject ||= told.subject;
  }
  return problems.sort((a, b) => a.entry - b.entry);
}
