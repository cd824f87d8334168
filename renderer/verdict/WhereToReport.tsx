import type { Failure } from '#shared/diagnosis/failure';
import { moduleName } from '#shared/go/frame-label';
import { isBug, repositoryUrl } from '#shared/go/known-issues';
import type { FrameOwner } from '#shared/go/traceback';
import { isCoreCrash } from '#shared/text/headline';
import { inert } from '#shared/text/inert';
import { Button } from '../ui/Button';
import { ExternalLink } from '../ui/ExternalLink';
import { Popover } from '../ui/Popover';
import styles from './Verdict.module.css';

const CALLED = 'It most often fails on what it was given, so start with the code that called it.';

const OWNERS: Record<FrameOwner, { name: string; advice: string }> = {
  provider: { name: "the provider's own code", advice: 'A provider should never crash, whatever the configuration.' },
  core: { name: 'core', advice: 'The fault is in the command line itself, not in a provider.' },
  client: {
    name: "the vendor's API client",
    advice: "The fix may belong in the client, and the provider then has to take up the client's new version.",
  },
  sdk: { name: 'the plugin SDK', advice: CALLED },
  grpc: { name: 'gRPC', advice: CALLED },
  library: { name: 'a library', advice: CALLED },
  runtime: { name: 'the Go runtime', advice: CALLED },
};

/** Whose code raised the panic, and so whose tracker should hear of it. */
export function WhereToReport({ failure }: { failure: Failure }) {
  const { raisedBy, repository, kind } = failure;
  if (!isBug(failure)) return null;
  const owner = OWNERS[raisedBy?.owner ?? (isCoreCrash(failure) ? 'core' : 'provider')];
  const label = raisedBy ? `Raised in ${owner.name}` : `A bug in ${isCoreCrash(failure) ? 'core' : 'the provider'}`;
  const isCalled = owner.advice === CALLED;
  const trackers = [...new Set([repository, raisedBy?.repository ?? null])].filter(repositoryUrl);
  return (
    <Popover
      label="Where to report it"
      className={styles.prose}
      trigger={(props) => (
        <Button variant="link" {...props}>
          {label}:{' '}
          {isCalled && repository
            ? `report it to ${isCoreCrash(failure) ? 'core' : 'the provider'}`
            : 'where to report it'}
        </Button>
      )}
    >
      <h2>
        {label}
        {raisedBy?.module && `, ${inert(moduleName(raisedBy.module))}`}
      </h2>
      <p>
        {kind === 'inconsistent' ? 'The provider returned something other than what it had planned.' : owner.advice}
      </p>
      {trackers.map((tracker, at) => (
        <p key={tracker}>
          {at === 0 && tracker === repository ? 'Report it to ' : 'The code that raised it is in '}
          <ExternalLink href={`${repositoryUrl(tracker)}/issues`}>{tracker}</ExternalLink>
        </p>
      ))}
      {trackers.length === 0 && <p>The log does not say where its source is kept.</p>}
    </Popover>
  );
}
