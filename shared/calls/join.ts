import { bisect } from '../bisect';
import { addTo, getOrInsert, lazy, unique } from '../collections';
import type { Request } from '../log/request';
import type { Attempt } from './attempt';
import { type Claim, type Cluster, clustersOf, type Offer } from './clusters';
import { eliminate } from './eliminate';
import { spareOptions } from './matching';
import { rpcOf } from './requests';

const PLAN = 'PlanResourceChange';
/** Matching takes cubic time, and is done for each attempt. Terraform runs ten steps at once by default. */
const MAX_MATCHED = 16;

/** Which request serves which resource. No line of a log holds both a request id and an address. */
export class Join {
  /** For each of the run's requests, the attempt that it served, where no other fits. */
  readonly proven: (Attempt | undefined)[];
  /** The attempts that no logged request can have served. */
  readonly unserved: Attempt[];
  private readonly unproven = new Map<Request, Attempt[]>();

  constructor(
    private readonly requests: readonly Request[],
    attempts: readonly Attempt[],
  ) {
    this.proven = new Array(requests.length).fill(undefined);
    const mayBeServed = new Uint8Array(attempts.length);
    for (const { claims, offers } of byRpcAndType(requests, attempts)) {
      for (const cluster of clustersOf(claims, offers)) {
        this.settle(cluster);
        for (const offer of cluster.offers)
          if (offer.claimsLeft > 0 || cluster.isCrowded) mayBeServed[offer.position] = 1;
      }
    }
    this.unserved = attempts.filter((_, position) => !mayBeServed[position]);
  }

  attemptOf({ firstEntry }: Request): Attempt | undefined {
    return this.proven[bisect(this.requests.length, (at) => this.requests[at]!.firstEntry >= firstEntry)];
  }

  /** Where none is proven, the attempts that a request may have served. */
  optionsOf(request: Request): Attempt[] {
    return this.unproven.get(request) ?? [];
  }

  /** The requests that may have served an attempt, in file order. */
  requestsOf(attempt: Attempt): Request[] {
    return this.requestsByAttempt().get(attempt) ?? [];
  }

  /** The same, but only if one of them must have: they could not all have gone to other attempts. */
  certainRequestsOf(attempt: Attempt): Request[] {
    const requests = this.requestsOf(attempt);
    const own = requests.find((request) => this.attemptOf(request) === attempt);
    if (own) return [own];
    if (requests.length > MAX_MATCHED) return [];
    const needs = requests.map((request) => this.optionsOf(request));
    return spareOptions(unique(needs.flat()), needs)?.has(attempt) === false ? requests : [];
  }

  private readonly requestsByAttempt = lazy(() => {
    const found = new Map<Attempt, Request[]>();
    for (const [position, request] of this.requests.entries()) {
      const proven = this.proven[position];
      for (const attempt of proven ? [proven] : this.optionsOf(request)) addTo(found, attempt, request);
    }
    return found;
  });

  private settle(cluster: Cluster): void {
    // A replacement is planned twice in one step, and then one request does not use a step up.
    if (cluster.claims.length <= cluster.offers.length) eliminate(cluster);
    for (const { options } of cluster.claims) if (options.length === 1) options[0]!.soleClaims++;
    for (const { request, position, options } of cluster.claims) {
      // More claims than a step can have made mean that some steps are missing from the log.
      if (options.length === 1 && options[0]!.soleClaims <= (rpcOf(request) === PLAN ? 2 : 1)) {
        this.proven[position] = options[0]!.attempt;
      } else if (options.length > 0) {
        this.unproven.set(
          request,
          options.map(({ attempt }) => attempt),
        );
      }
    }
  }
}

/** One empty list serves all, since `appended` leaves it as it is. */
const NONE: never[] = [];

interface Group {
  claims: Claim[];
  offers: Offer[];
}

/** The attempts that core announced, with the requests that are of the same kind. */
function byRpcAndType(requests: readonly Request[], attempts: readonly Attempt[]): Group[] {
  const byRpc = new Map<string | null, Map<string | null, Group>>();
  attempts.forEach((attempt, position) => {
    if (attempt.origin !== 'marker') return;
    for (const rpc of attempt.rpcs) {
      const byType = getOrInsert(byRpc, rpc, () => new Map<string | null, Group>());
      const { offers } = getOrInsert(byType, attempt.type, () => ({ claims: [], offers: [] }));
      offers.push({ attempt, position, claims: NONE, claimsLeft: 0, soleClaims: 0 });
    }
  });
  requests.forEach((request, position) => {
    byRpc.get(rpcOf(request))?.get(request.resourceType)?.claims.push({ request, position, options: NONE });
  });
  const groups = [...byRpc.values()].flatMap((byType) => [...byType.values()]);
  for (const { offers } of groups) offers.sort((a, b) => a.attempt.entries[0]! - b.attempt.entries[0]!);
  return groups;
}
