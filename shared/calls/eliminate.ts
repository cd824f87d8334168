import type { Claim, Cluster, Offer } from './clusters';
import { hasBoundaries, isUnfinished } from './requests';

/**
 * Narrows the options of a cluster's claims. A request with one option served that attempt, and so did the last request
 * that is left to an attempt which must have had one. Each such pair rules out others, which may give more pairs.
 */
export function eliminate(cluster: Cluster): void {
  const mustBeServed = sureToBeServed(cluster);
  const due: { claim: Claim; offer: Offer }[] = [];
  const checkClaim = (claim: Claim) => {
    if (claim.options.length === 1) addIfContested(claim, claim.options[0]!);
  };
  const checkOffer = (offer: Offer) => {
    if (offer.claimsLeft !== 1 || !mustBeServed(offer)) return;
    addIfContested(offer.claims.find(({ options }) => options.includes(offer))!, offer);
  };
  const addIfContested = (claim: Claim, offer: Offer) => {
    if (claim.options.length > 1 || offer.claimsLeft > 1) due.push({ claim, offer });
  };
  cluster.claims.forEach(checkClaim);
  cluster.offers.forEach(checkOffer);

  for (const { claim, offer } of due) {
    const { options } = claim;
    if (!options.includes(offer)) continue;
    claim.options = [offer];
    for (const other of options) {
      if (other === offer) continue;
      other.claimsLeft--;
      checkOffer(other);
    }
    if (offer.claimsLeft === 1) continue;
    for (const rival of offer.claims) {
      if (rival === claim || !rival.options.includes(offer)) continue;
      rival.options = rival.options.filter((each) => each !== offer);
      offer.claimsLeft--;
      checkClaim(rival);
    }
  }
}

/** A step that succeeded has a request in the log, if the provider logs every request. */
function sureToBeServed({ claims, offers, isCrowded }: Cluster): (offer: Offer) => boolean {
  const isDone = ({ attempt }: Offer) => attempt.state === 'done';
  const answered = claims.filter(({ request }) => hasBoundaries(request) && !isUnfinished(request));
  return !isCrowded && answered.length >= offers.filter(isDone).length ? isDone : () => false;
}
