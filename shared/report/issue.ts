import { repositoryUrl } from '../go/known-issues';
import { openingLine } from '../text/headline';
import type { Bundle } from './bundle';
import type { Facts } from './facts';
import { code, fenced, fenceless } from './markdown';
import { issueTitle, traceFor, versionLines, whatHappened } from './report';

/** GitHub refuses about 8,190 bytes, and a visitor who has to sign in first gets the address encoded once more. */
const MAX_URL_LENGTH = 5000;

/** What a field is filled with. GitHub puts the `raw` ones in a code fence itself. */
type Content =
  | 'versions'
  | 'rawVersions'
  | 'toolVersion'
  | 'providerVersion'
  | 'resource'
  | 'actual'
  | 'trace'
  | 'rawTrace'
  | 'whole';

interface IssueForm {
  template?: string;
  titlePrefix?: string;
  /** By the form's own field ids. */
  fields: Record<string, Content>;
}

const CORE_FORM: IssueForm = {
  template: 'bug_report.yml',
  fields: { 'tf-version': 'rawVersions', 'tf-actual': 'actual', 'tf-debug': 'trace' },
};

const FORMS: Record<string, IssueForm> = {
  'hashicorp/terraform': CORE_FORM,
  'opentofu/opentofu': CORE_FORM,
  'hashicorp/terraform-provider-aws': {
    template: '00_bug_report.yml',
    fields: {
      tf_version: 'rawVersions',
      affected_resource: 'resource',
      actual_behavior: 'actual',
      log_snippet: 'trace',
    },
  },
  'hashicorp/terraform-provider-azurerm': {
    template: 'Bug_Report.yml',
    fields: {
      terraform: 'toolVersion',
      azurerm: 'providerVersion',
      resource: 'resource',
      actual: 'actual',
      debug: 'rawTrace',
    },
  },
  'hashicorp/terraform-provider-google': {
    template: '00_bug.yml',
    fields: {
      'terraform-version': 'versions',
      'affected-resources': 'resource',
      'actual-behavior': 'actual',
      'debug-output': 'trace',
    },
  },
  'mongodb/terraform-provider-mongodbatlas': {
    template: 'bug_report.yml',
    titlePrefix: '[Bug]: ',
    fields: {
      provider_version: 'providerVersion',
      tf_version: 'toolVersion',
      current_behaviour: 'actual',
      logs: 'rawTrace',
    },
  },
};
const NO_FORM: IssueForm = { fields: { body: 'whole' } };

const bareVersion = (version: string | null | undefined) => version?.match(/^\d[\w.+-]{0,40}/)?.[0] ?? '';

function contents(facts: Facts, limit: number): Record<Content, string> {
  const { failure, run } = facts;
  const versionText = versionLines(facts).join('\n');
  const output = traceFor(facts, limit) ?? (failure && openingLine(failure)) ?? '';
  const versions = versionText && fenced(versionText, 500);
  const actual = whatHappened(facts, limit / 4);
  const trace = output && fenced(output, limit);
  return {
    versions,
    rawVersions: fenceless(versionText, 500),
    toolVersion: bareVersion(run.tool?.version),
    providerVersion: bareVersion(failure?.providerVersion),
    resource: failure?.resourceType ? code(failure.resourceType) : '',
    actual,
    trace,
    rawTrace: fenceless(output, limit),
    whole: [versions, actual, facts.trace && trace].filter(Boolean).join('\n\n'),
  };
}

/** The repository's new-issue page, with as much of the report as fits in an address. */
export function newIssue(facts: Facts): Bundle['issue'] {
  const repository = facts.failure?.repository ?? null;
  const home = repositoryUrl(repository);
  if (!repository || !home) return null;
  const { template, titlePrefix = '', fields } = FORMS[repository.toLowerCase()] ?? NO_FORM;
  const urlWith = (filled: [string, string | undefined][]) => {
    const all = [['template', template], ['title', titlePrefix + issueTitle(facts)], ...filled];
    const query = all.flatMap(([id, text]) =>
      text ? `${id}=${encodeURIComponent(text.replace(/\p{Cs}/gu, ''))}` : [],
    );
    return `${home}/issues/new?${query.join('&')}`;
  };
  for (let limit = 4000; limit >= 100; limit = Math.floor(limit * 0.8)) {
    const content = contents(facts, limit);
    const url = urlWith(Object.entries(fields).map(([id, kind]) => [id, content[kind]]));
    if (url.length <= MAX_URL_LENGTH) return { repository, url };
  }
  return { repository, url: urlWith([]) };
}
