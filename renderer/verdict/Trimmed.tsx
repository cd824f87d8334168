import { useEngine } from '../state/use-engine';
import { Chip } from '../ui/Chip';

/** In a bundle's log, no count and no absence says anything of the run. */
export function Trimmed() {
  const isTrimmed = useEngine((engine) => engine.isTrimmed(), []);
  return (
    isTrimmed && (
      <Chip tone="warning" title="This log holds only part of the run, so its counts are not the run’s">
        Trimmed for a bundle
      </Chip>
    )
  );
}
