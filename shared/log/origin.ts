import type { Origin } from './entry';

const LAUNCHER = /^(?:provider|plugin|provisioner|unmanaged(?:-plugin|\.provider))(?:\.stdio)?$/;

/** Who writes a record under this logger. */
export function originOf(logger: string): Origin {
  if (logger === '' || logger === 'cloud' || logger === 'stacks') return 'core';
  if (logger.endsWith('.ui')) return 'ui';
  return LAUNCHER.test(logger) ? 'launcher' : 'plugin';
}
