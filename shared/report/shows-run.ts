import type { Run } from '../calls/run';

/** Any text is read as one run, even where nothing in it is Terraform's. */
export const showsRun = ({ tool, providers, callCounts }: Run): boolean =>
  tool !== null || providers.length > 0 || Object.keys(callCounts).length > 0;
