import { useEffect, useEffectEvent, useRef } from 'react';
import type { CallIndex } from '#shared/calls/call';
import { NARROWEST_PIXELS } from '#shared/timeline/bars';
import { lengthOf, middleOf, overlaps, padded, shifted } from '#shared/timeline/span';
import { useFailure, useTab, useTabStore } from '../state/tab';
import type { Selection } from '../state/tab-state';
import { useEngine } from '../state/use-engine';
import { useKept } from '../state/use-kept';
import type { RowControls } from './use-rows';
import type { Viewport } from './use-viewport';

/**
 * Ties the timeline to the window's selection, and brings the selected call into view wherever it was chosen.
 * That waits for `isLaidOut`, because the call may lie beyond the part of a growing run that the timeline knows.
 */
export function useSelection(run: number, isLaidOut: boolean, viewport: Viewport, rows: RowControls) {
  const store = useTabStore();
  const { engine, actions } = store.getState();
  const selection = useTab((tab) => tab.selection);
  const failure = useFailure();
  const index = selection.call?.run === run ? selection.call.call : null;
  const selected = useEngine((asked) => (index === null ? null : asked.placedCall(run, index)), [run, index]) ?? null;
  const [followed, setFollowed] = useKept<Selection | null>('followed selection', null);
  const chosenHere = useRef<CallIndex | null>(null);

  async function frame(calls: CallIndex[]): Promise<void> {
    const framed = await engine.timelineFrame(run, calls, rows.size.width);
    if (!framed) return;
    viewport.show(framed.view);
    rows.revealLane(framed.lane);
  }

  async function select(call: CallIndex | null): Promise<void> {
    const placed = call === null ? null : await engine.placedCall(run, call);
    if (!placed) return;
    chosenHere.current = call;
    actions.selectCall({ run, call: placed.index, requestId: placed.requestId });
  }

  const follow = useEffectEvent(() => {
    // Only a new choice may move the view, not a log that grew.
    if (!isLaidOut || selected?.index !== index || followed === selection) return;
    setFollowed(selection);
    const isOwn = chosenHere.current === index;
    chosenHere.current = null;
    if (!isOwn && failure && selection.entry === failure.entry) {
      const blamed = failure.call === null ? failure.suspectCalls : [failure.call];
      if (blamed.includes(selected.index)) return void frame(blamed);
    }
    // Reading on through the entries of one call leaves the view alone.
    if (selection.entry !== null && followed?.call?.call === index) return;
    const { view } = viewport;
    const isTooThin = (lengthOf(selected) / lengthOf(view)) * rows.size.width < NARROWEST_PIXELS;
    if (!isOwn && isTooThin) return void frame([selected.index]);
    if (!overlaps(selected, isOwn ? view : padded(view, -0.02)))
      viewport.show(shifted(view, middleOf(selected) - middleOf(view)));
    rows.revealLane(selected.lane);
  });
  useEffect(() => follow(), [selection, selected?.index, isLaidOut]);

  // A pane that is made lower must not leave the selected call below its edge.
  const lastHeight = useRef(0);
  useEffect(() => {
    if (selected && index !== null && rows.size.height < lastHeight.current) rows.revealLane(selected.lane);
    lastHeight.current = rows.size.height;
  }, [rows.size.height]);

  return {
    selected: index === null ? null : selected,
    selectedExchange: selection.exchange,
    culprit: failure?.run === run ? failure.call : null,
    select,
    frame,
  };
}

export type SelectionControls = ReturnType<typeof useSelection>;
