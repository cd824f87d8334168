import type { Call, CallIndex, CallStatus } from '../calls/call';
import type { Bar, CallKind } from '../timeline/bars';
import type { LaneGroup } from '../timeline/lanes';
import type { Span } from '../timeline/span';
import type { Step } from '../timeline/steps';

export interface PlacedCall extends Call {
  lane: number;
}

/** What the timeline needs to know of a run at any zoom. */
export interface TimelineOutline {
  run: number;
  /** The run's `to` at the time, which shows whether it has grown since. */
  to: number;
  /** The run and all its calls. */
  extent: Span;
  groups: LaneGroup[];
  kinds: CallKind[];
  statuses: CallStatus[];
  hasApproximate: boolean;
  /** Where the run was told to stop. */
  interrupt: number | null;
  /** The most calls open at once, in equal parts of `extent`. */
  load: number[];
}

export interface BarsRequest extends Span {
  run: number;
  /** In pixels. */
  width: number;
  lanes: number[];
  /** Whether calls that the query rejects are marked. */
  dims: boolean;
}

export interface TimelineApi {
  timelineOutline(run: number): TimelineOutline | null;
  /** For each lane asked for. Their number is bounded by the width, however many calls there are. */
  timelineBars(request: BarsRequest): Bar[][];
  /** A view of the calls among their neighbours, and the first one's lane. */
  timelineFrame(run: number, calls: CallIndex[], width: number): { view: Span; lane: number } | null;
  placedCall(run: number, call: CallIndex): PlacedCall | null;
  nearestCall(run: number, lane: number, position: number): CallIndex | null;
  callAfterStep(run: number, call: CallIndex, step: Step): CallIndex | null;
}
