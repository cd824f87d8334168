import { type RefObject, useLayoutEffect, useRef } from 'react';
import type { CallIndex, CallStatus } from '#shared/calls/call';
import type { Run } from '#shared/calls/run';
import { formatDuration, plural } from '#shared/text/format';
import { inert } from '#shared/text/inert';
import type { Segment } from '#shared/timeline/segments';
import { lengthOf } from '#shared/timeline/span';
import { callDuration } from '#shared/timeline/wording';
import { StatusLabel } from '../calls/StatusLabel';
import { useEngine } from '../state/use-engine';
import { useTimeFormat } from '../state/use-time-format';
import tones from '../ui/tones.module.css';
import type { Point } from './scene';
import styles from './Timeline.module.css';

/** What a tooltip is about, and where in the lanes it points. */
export interface Tip extends Point {
  call: CallIndex;
  /** How many calls the bar stands for. */
  count: number;
  segment?: Segment;
}

const MEANINGS: Partial<Record<CallStatus, string>> = {
  suspect: 'It may have caused the crash. The log does not prove it.',
  'cut-off': 'It was under way when the run was stopped, by a crash or an interrupt.',
  open: 'The log holds no end for it.',
};
const OFFSET = 14;

export function Tooltip({ run, tip, over }: { run: Run; tip: Tip; over: RefObject<HTMLElement | null> }) {
  const ref = useRef<HTMLDivElement>(null);
  const formatTime = useTimeFormat();
  const call = useEngine((engine) => engine.placedCall(run.index, tip.call), [run.index, tip.call]);

  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    const { offsetWidth: width, offsetHeight: height } = element;
    const { left, top } = over.current!.getBoundingClientRect();
    const x = Math.max(4, Math.min(left + tip.x + OFFSET, innerWidth - width - 4));
    const y = top + tip.y + OFFSET + height < innerHeight ? top + tip.y + OFFSET : top + tip.y - OFFSET - height;
    element.style.translate = `${Math.round(x)}px ${Math.round(y)}px`;
  });

  if (!call) return null;
  const subject = call.address ?? call.resourceType;
  const facts = [
    call.action,
    callDuration(call, run.axis),
    run.axis === 'time' && `from ${formatTime(call.start)}`,
    call.requestId?.slice(0, 8),
  ];
  return (
    <div ref={ref} role="tooltip" className={styles.tooltip}>
      {tip.count > 1 && (
        <p className={tones.muted}>{plural(tip.count, 'call')}, too short to tell apart. Among them:</p>
      )}
      <p className={styles.headline}>
        <strong>{inert(call.rpc)}</strong> <StatusLabel status={call.status} />
      </p>
      {subject && <code>{inert(subject)}</code>}
      <p className={tones.muted}>{inert(facts.filter(Boolean).join(' · '))}</p>
      {subject && !call.address && <p className={tones.muted}>The log does not show which resource.</p>}
      {call.status in MEANINGS && <p className={tones.muted}>{MEANINGS[call.status]}</p>}
      {call.approximate && run.axis === 'time' && (
        <p className={tones.muted}>It may have begun earlier and ended later.</p>
      )}
      {tip.segment && (
        <p className={styles.exchange}>
          {inert(tip.segment.label)} · {formatDuration(lengthOf(tip.segment))}
        </p>
      )}
    </div>
  );
}
