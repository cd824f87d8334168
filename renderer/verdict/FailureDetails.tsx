import type { Failure } from '#shared/diagnosis/failure';
import { knownIssuesUrl } from '#shared/go/known-issues';
import { plural } from '#shared/text/format';
import { isCoreCrash, suspectOrder } from '#shared/text/headline';
import { inert } from '#shared/text/inert';
import { LastReply } from '../http/LastReply';
import { runCommand } from '../state/commands';
import { useTab } from '../state/tab';
import { Chip } from '../ui/Chip';
import { ExternalLink } from '../ui/ExternalLink';
import { AddressPopover, AddressRow } from './Addresses';
import { ChangedAttributes } from './ChangedAttributes';
import { Message } from './Message';
import { NextSteps } from './NextSteps';
import { Trimmed } from './Trimmed';
import { UnfinishedChanges } from './UnfinishedChanges';
import styles from './Verdict.module.css';
import { WhereToReport } from './WhereToReport';
import { Why } from './Why';

export function FailureDetails({ failure, isProvisional }: { failure: Failure; isProvisional: boolean }) {
  const phase = useTab((tab) => tab.status.phase);
  const { suspectAddresses, collateral } = failure;
  const issues = knownIssuesUrl(failure);
  return (
    <>
      {failure.changedAttributes.length > 0 ? (
        <ChangedAttributes changes={failure.changedAttributes} />
      ) : (
        <Message failure={failure} canShow={!isProvisional} />
      )}
      <div className={styles.explanation}>
        {failure.explanation && `${inert(failure.explanation)} `}
        <WhereToReport failure={failure} />
      </div>
      {suspectAddresses.length > 0 && (
        <div className={styles.row}>
          <span className={styles.suspects}>
            {suspectAddresses.length > 1 ? `Suspects, ${suspectOrder(failure)}` : 'Suspect, not proven'}
          </span>
          <AddressRow label="Suspects" items={suspectAddresses.map((address) => ({ address }))} />
        </div>
      )}
      <UnfinishedChanges changes={failure.unfinishedChanges} />
      <div className={styles.chips}>
        {isProvisional ? (
          <Chip tone="warning">From the end of the file: the resource is named once all of it is read</Chip>
        ) : (
          <Why failure={failure} />
        )}
        {!isProvisional && phase !== 'ready' && <Chip tone="warning">Only part of the file was read</Chip>}
        {!isProvisional && <Trimmed />}
        {collateral.length > 0 && <Collateral failure={failure} />}
        {!isProvisional && <LastReply />}
        <NextSteps steps={failure.nextSteps} />
        {failure.kind === 'panic' && failure.requestId && failure.address && failure.unfinishedChanges.length === 0 && (
          <Chip tone="link" title="Shows what the API answered differently" onClick={() => runCommand('compare')}>
            Compare with a good run
          </Chip>
        )}
        {issues && (
          <Chip>
            <ExternalLink href={issues}>Search known issues</ExternalLink>
          </Chip>
        )}
      </div>
    </>
  );
}

function Collateral({ failure }: { failure: Failure }) {
  const { collateral, kind } = failure;
  const cause =
    kind === 'interrupted' ? 'the run was interrupted' : isCoreCrash(failure) ? 'of the crash' : 'the plugin died';
  return (
    <AddressPopover
      label="Collateral resources"
      items={collateral.map((address) => ({ address }))}
      trigger={(props) => (
        <Chip {...props}>
          {plural(collateral.length, 'other resource')} failed only because {cause}
        </Chip>
      )}
    />
  );
}
