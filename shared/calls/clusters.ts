import { appended } from '../collections';
import type { Request } from '../log/request';
import type { Attempt } from './attempt';

/** With more steps of one type under way than this, their order proves nothing, and listing them would be quadratic. */
export const MAX_OPTIONS = 256;
/** Relayed lines come out of order by no more than this many milliseconds. */
const RELAY_DISORDER = 100;

/** An attempt, as one that requests of some RPC may have served. */
export interface Offer {
  attempt: Attempt;
  /** Among the run's attempts. */
  position: number;
  /** Every claim that had it as an option at first, and how many still have. */
  claims: Claim[];
  claimsLeft: number;
  /** How many have no other option in the end. */
  soleClaims: number;
}

/** A request, with the attempts that it may have served. */
export interface Claim {
  request: Request;
  /** Among the run's requests. */
  position: number;
  options: Offer[];
}

/** Requests and attempts that overlap in time, and so can only be told apart together. */
export interface Cluster {
  claims: Claim[];
  offers: Offer[];
  /** Some of its requests are left out, since they had over `MAX_OPTIONS`. */
  isCrowded: boolean;
}

/** Terraform 0.14 and older log whole seconds, so a step may have ended up to a second after its time. */
const latestEnd = ({ end }: Attempt) => (Number.isInteger(end / 1000) ? end + 999 : end);

/** Whether core's step encloses a request. Written so that an unknown time rules nothing out. */
export function encloses(attempt: Attempt, request: Request): boolean {
  if (attempt.origin !== 'marker') return true;
  return (
    !(latestEnd(attempt) < request.end) && !(attempt.start > request.start) && attempt.entries[0]! < request.firstEntry
  );
}

/** Gives each claim its options. Both lists must be of one RPC and type, and in file order. */
export function* clustersOf(claims: readonly Claim[], offers: readonly Offer[]): Generator<Cluster> {
  let cluster: Cluster = { claims: [], offers: [], isCrowded: false };
  const underWay: Offer[] = [];
  let next = 0;
  let sinceSweep = 0;
  for (const claim of claims) {
    const { request } = claim;
    // A crowd is swept less often, which keeps the whole linear.
    if (underWay.length <= MAX_OPTIONS || ++sinceSweep * MAX_OPTIONS > underWay.length) {
      sinceSweep = 0;
      dropEnded(underWay, request.start - RELAY_DISORDER);
    }
    if (underWay.length === 0 && cluster.offers.length > 0) {
      yield cluster;
      cluster = { claims: [], offers: [], isCrowded: false };
    }
    for (; next < offers.length && offers[next]!.attempt.entries[0]! < request.firstEntry; next++) {
      underWay.push(offers[next]!);
      cluster.offers.push(offers[next]!);
    }
    if (underWay.length > MAX_OPTIONS) {
      cluster.isCrowded = true;
    } else {
      link(claim, underWay);
      cluster.claims.push(claim);
    }
  }
  yield cluster;
}

function dropEnded(offers: Offer[], before: number): void {
  let kept = 0;
  for (const offer of offers) if (!(latestEnd(offer.attempt) < before)) offers[kept++] = offer;
  if (kept < offers.length) offers.length = kept;
}

function link(claim: Claim, underWay: readonly Offer[]): void {
  for (const offer of underWay) {
    if (!encloses(offer.attempt, claim.request)) continue;
    claim.options = appended(claim.options, offer);
    offer.claims = appended(offer.claims, claim);
    offer.claimsLeft++;
  }
}
