import { type RefObject, useCallback, useEffectEvent, useLayoutEffect, useState } from 'react';
import type { EntryIndex } from '#shared/log/entry';
import { useTabStore } from '../state/tab';
import { isFollowing, NO_SELECTION, type TabState } from '../state/tab-state';
import { toggled } from '../state/toggled';
import { useKept } from '../state/use-kept';
import type { Place, ScrollPosition } from '../ui/scroll-position';
import type { VirtualListHandle } from '../ui/VirtualList';

const showsTheSame = (one: TabState, other: TabState) =>
  one.selection === other.selection && one.search.id === other.search.id && one.inContext === other.inContext;

interface Left {
  shown?: TabState;
  position?: ScrollPosition;
}

function placeToResume(left: Left, now: TabState): Place | undefined {
  const isSame = left.shown && showsTheSame(left.shown, now);
  if (isSame) return now.showsLogEnd ? 'end' : left.position;
  // A wrapped log is read anew each time that it grows, which clears the selection.
  return isFollowing(now) && now.selection === NO_SELECTION ? 'end' : undefined;
}

/** Which entries are expanded, and where the list stood when it was last left with the same entries in it. */
export function usePlace(list: RefObject<VirtualListHandle | null>) {
  // As of the last render: the change that takes the pane away may also change what it would show.
  const shown = useTabStore().getState();
  // Written to as the pane unmounts, when setting state would be too late.
  const [left] = useKept<Left>('place in the log', {}, 'log');
  const [firstPlace] = useState(placeToResume(left, shown));
  const leave = useEffectEvent(() => Object.assign(left, { shown, position: list.current?.position() }));
  useLayoutEffect(() => () => void leave(), []);

  const [expanded, setExpanded] = useKept<ReadonlySet<EntryIndex>>('expanded entries', new Set(), 'log');
  const toggle = useCallback(
    (entry: EntryIndex) => {
      setExpanded((before) => toggled(before, entry));
    },
    [setExpanded],
  );
  return { expanded, toggle, firstPlace };
}
