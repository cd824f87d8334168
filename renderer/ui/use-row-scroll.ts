import { useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import {
  type Alignment,
  atFraction,
  endOf,
  fractionOf,
  type Geometry,
  isAtEnd,
  type Place,
  revealing,
  type ScrollPosition,
  scrolledBy,
} from './scroll-position';

/** Rows drawn beyond each edge, so that their heights are known before a turn of the wheel brings them in. */
const OVERSCAN = 8;
/** Far below the tallest element that Chromium lays out, and far above what a thumb can tell apart. */
const MAX_TRACK_PIXELS = 1_000_000;
/** Rows with selected text stay drawn this far out of view, because removing one would cut the selection short. */
const SELECTION_REACH = 500;

/** What to keep in view while rows load and change height, until the user scrolls. */
type Pin = { row: number; alignment: Alignment } | 'end' | null;

/**
 * Scrolls rows of any number and height. The rows are moved with a transform; the scrollbar is a separate element
 * that only mirrors the position, so the wheel stays exact where one pixel of the bar is many rows.
 */
export function useRowScroll(
  count: number,
  rowHeight: number,
  followsEnd: boolean,
  onEndShown?: (isShown: boolean) => void,
) {
  const viewRef = useRef<HTMLDivElement>(null);
  const rowsRef = useRef<HTMLDivElement>(null);
  const barRef = useRef<HTMLDivElement>(null);
  const [top, setTop] = useState(0);
  const [pageRows, setPageRows] = useState(1);
  const [textStart, setTextStart] = useState<number | null>(null);
  const [textEnd, setTextEnd] = useState<number | null>(null);
  const scroll = useRef({
    position: { row: 0, offset: 0 },
    pin: null as Pin,
    barTop: 0,
    wasAtEnd: false,
    toldOfEnd: null as boolean | null,
    count,
    viewHeight: 0,
  }).current;

  const held = [textStart, textEnd].filter(
    (row): row is number => row !== null && Math.abs(row - top) <= SELECTION_REACH,
  );
  const from = Math.max(0, Math.min(top - OVERSCAN, count - pageRows - OVERSCAN, ...held));
  const to = Math.min(count, Math.max(top + pageRows + OVERSCAN, ...held) + 1);
  const elementOf = (row: number) => rowsRef.current!.children[row - from] as HTMLElement | undefined;

  function rowHolding(node: Node | null): number | null {
    const position = [...rowsRef.current!.children].findIndex((row) => row.contains(node));
    return position < 0 ? null : from + position;
  }

  function measure(): Geometry {
    const heightOf = (row: number) => elementOf(row)?.offsetHeight || rowHeight;
    return { count, viewHeight: viewRef.current!.clientHeight - rowsRef.current!.offsetTop, heightOf };
  }

  function settle(): void {
    if (!viewRef.current) return;
    const geometry = measure();
    const isEndPushedOut = count > scroll.count || geometry.viewHeight < scroll.viewHeight;
    if (followsEnd && scroll.wasAtEnd && isEndPushedOut) scroll.pin = 'end';
    scroll.count = count;
    scroll.viewHeight = geometry.viewHeight;
    const { pin } = scroll;
    let position = scrolledBy(scroll.position, 0, geometry);
    if (pin === 'end') position = endOf(geometry);
    else if (pin && pin.row < count) position = revealing(position, pin.row, pin.alignment, geometry);
    scroll.position = position;
    scroll.wasAtEnd = count > 0 && isAtEnd(position, geometry);
    if (pin === 'end' && elementOf(count - 1)?.ariaBusy === null) scroll.pin = null;

    const { isCollapsed, anchorNode, focusNode } = getSelection()!;
    setTextStart(isCollapsed ? null : rowHolding(anchorNode));
    setTextEnd(isCollapsed ? null : rowHolding(focusNode));
    setTop(position.row);
    if (scroll.toldOfEnd !== scroll.wasAtEnd) onEndShown?.(scroll.wasAtEnd);
    scroll.toldOfEnd = scroll.wasAtEnd;
    setPageRows(Math.max(1, Math.floor(geometry.viewHeight / rowHeight)));
    const topElement = elementOf(position.row);
    // Otherwise the row is not drawn yet, and the render that draws it settles again.
    if (topElement || count === 0) {
      rowsRef.current!.style.transform = `translateY(${-(topElement?.offsetTop ?? 0) - position.offset}px)`;
    }
    mirrorOnBar(position, geometry);
  }

  function mirrorOnBar(position: ScrollPosition, geometry: Geometry): void {
    const bar = barRef.current!;
    const end = endOf(geometry);
    const travel = Math.min(end.row * rowHeight + end.offset, MAX_TRACK_PIXELS);
    (bar.firstElementChild as HTMLElement).style.height = `calc(100% + ${travel}px)`;
    // While the thumb is held, the bar leads and the rows follow.
    if (bar.matches(':active')) return;
    bar.scrollTop = fractionOf(position, geometry) * travel;
    scroll.barTop = bar.scrollTop;
  }

  function moveTo(position: ScrollPosition, pin: Pin = null): void {
    Object.assign(scroll, { position, pin, wasAtEnd: false });
    settle();
  }

  const scrollBy = (pixels: number) => moveTo(scrolledBy(scroll.position, pixels, measure()));

  const onResize = useEffectEvent(settle);
  const onWheel = useEffectEvent((event: WheelEvent) => {
    if (event.ctrlKey || event.shiftKey || Math.abs(event.deltaX) > Math.abs(event.deltaY)) return;
    event.preventDefault();
    scrollBy(Math.round(event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PAGE ? pageRows * rowHeight : 1)));
  });

  useLayoutEffect(settle);
  useLayoutEffect(() => {
    const frame = viewRef.current!.parentElement!;
    const observer = new ResizeObserver(() => onResize());
    observer.observe(viewRef.current!);
    observer.observe(rowsRef.current!);
    const listener = (event: WheelEvent) => onWheel(event);
    frame.addEventListener('wheel', listener, { passive: false });
    return () => {
      observer.disconnect();
      frame.removeEventListener('wheel', listener);
    };
  }, []);

  return {
    viewRef,
    rowsRef,
    barRef,
    from,
    to,
    top,
    pageRows,
    position: () => scroll.position,
    moveTo: (place: Place) => (place === 'end' ? moveTo(scroll.position, place) : moveTo(place)),
    reveal: (row: number, alignment: Alignment) => moveTo(scroll.position, { row, alignment }),
    /** Scrolls on through a row that is too tall for the view, and says whether any of it was left to see. */
    scrollWithin(row: number, pixels: number): boolean {
      const geometry = measure();
      const { position } = scroll;
      const spare = geometry.heightOf(row) - geometry.viewHeight;
      if (spare <= 0 || row < position.row || row > position.row + pageRows) return false;
      const above = elementOf(row)!.offsetTop - (elementOf(position.row)?.offsetTop ?? 0) - position.offset;
      const step = pixels > 0 ? Math.min(pixels, above + spare) : Math.max(pixels, above);
      if (Math.sign(step) !== Math.sign(pixels)) return false;
      scrollBy(step);
      return true;
    },
    /** Lets rows change height under the pointer without the list moving to keep another in view. */
    release(): void {
      scroll.pin = null;
    },
    onBarScroll(): void {
      const { scrollTop, scrollHeight, clientHeight } = barRef.current!;
      if (scrollTop === scroll.barTop) return;
      scroll.barTop = scrollTop;
      const travel = Math.max(1, scrollHeight - clientHeight);
      moveTo(atFraction(scrollTop / travel, measure()), scrollTop >= travel - 1 ? 'end' : null);
    },
    /** The browser scrolls the view itself to show a focused element, or under a text selection that is dragged. */
    onViewScroll(): void {
      const pixels = viewRef.current!.scrollTop;
      if (pixels === 0) return;
      viewRef.current!.scrollTop = 0;
      scrollBy(pixels);
    },
  };
}
