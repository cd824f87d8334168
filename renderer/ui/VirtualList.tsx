import {
  type HTMLAttributes,
  type KeyboardEvent,
  type MouseEvent,
  type ReactNode,
  type Ref,
  useEffect,
  useId,
  useImperativeHandle,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import { classes } from './classes';
import type { Alignment, Place, ScrollPosition } from './scroll-position';
import { countOf, type Rows, usePagedRows } from './use-paged-rows';
import { useRowScroll } from './use-row-scroll';
import styles from './VirtualList.module.css';

export interface VirtualListHandle {
  reveal(index: number, alignment: Alignment): void;
  position(): ScrollPosition;
  moveTo(place: Place): void;
  focus(): void;
}

export interface VirtualListProps<Row> {
  label: string;
  /** An array, or a source that is fetched in pages. */
  rows: Rows<Row>;
  /** The least height of a row. Any row may be taller. */
  rowHeight: number;
  renderRow(row: Row, index: number): ReactNode;
  /** Such as a class, `aria-level` or `aria-expanded`. */
  rowProps?(row: Row, index: number): HTMLAttributes<HTMLDivElement>;
  /** Rows of a `grid` may hold links and buttons. */
  role?: 'grid' | 'treegrid' | 'tree' | 'listbox';
  id?: string;
  /** A row that stays on top. With one, `renderRow` makes the cells itself. */
  header?: ReactNode;
  /** Brought into view whenever it changes. */
  selected?: number | null;
  /** A click, or a move by keyboard. */
  onSelect?(row: Row, index: number): void;
  /** A double click, or Enter. */
  onActivate?(row: Row, index: number): void;
  /** Sees keys first. `preventDefault` keeps them from the list. */
  onRowKeyDown?(event: KeyboardEvent, row: Row, index: number): void;
  onRowMenu?(row: Row, index: number): void;
  /** A list that is scrolled to its end stays there as rows arrive. */
  followsEnd?: boolean;
  /** Told whether the last row is in view. */
  onEndShown?(isShown: boolean): void;
  ref?: Ref<VirtualListHandle>;
}

const ROW_ROLES = { grid: 'row', treegrid: 'row', tree: 'treeitem', listbox: 'option' } as const;

/** Any number of rows of any height, of which only those in view exist. It fills a flex column. */
export function VirtualList<Row>(props: VirtualListProps<Row>) {
  const { rows, rowHeight, role = 'grid', header, selected = null } = props;
  const ownId = useId();
  const id = props.id ?? ownId;
  const count = countOf(rows);
  const scroll = useRowScroll(count, rowHeight, props.followsEnd ?? false, props.onEndShown);
  const rowAt = usePagedRows(rows, scroll.from, scroll.to);
  // The cursor runs ahead of `selected`, which may come back only after the row has loaded and the engine has answered.
  const [cursor, setCursor] = useState(selected);
  /** The row that the keys moved to, until it has loaded and `onSelect` can be told. */
  const unannounced = useRef<number | null>(null);
  /** The rows that `onSelect` was told of, until they come back as `selected`. */
  const announced = useRef(new Set<number>()).current;
  const isGrid = ROW_ROLES[role] === 'row';
  const headerRows = header ? 1 : 0;

  useImperativeHandle(props.ref, () => ({
    reveal: scroll.reveal,
    position: scroll.position,
    moveTo: scroll.moveTo,
    focus: () => scroll.viewRef.current?.focus(),
  }));

  useLayoutEffect(() => {
    // A choice made here comes back as `selected`, perhaps after the cursor has moved on. It must move nothing.
    const isEcho = selected !== null && announced.has(selected);
    if (!isEcho || selected === cursor) announced.clear();
    if (isEcho) return;
    setCursor(selected);
    const isNeighbour = selected !== null && cursor !== null && Math.abs(selected - cursor) === 1;
    if (selected !== null) scroll.reveal(selected, isNeighbour ? 'nearest' : 'centre');
  }, [selected]);

  function announce(row: Row, index: number): void {
    unannounced.current = null;
    if (index !== selected) announced.add(index);
    props.onSelect?.(row, index);
  }

  useEffect(() => {
    const row = unannounced.current === null ? undefined : rowAt(unannounced.current);
    if (row !== undefined) announce(row, unannounced.current!);
  });

  function onKeyDown(event: KeyboardEvent): void {
    if (event.target !== event.currentTarget) return;
    const row = cursor === null ? undefined : rowAt(cursor);
    if (cursor !== null && row !== undefined) {
      props.onRowKeyDown?.(event, row, cursor);
      if (event.key === 'Enter' && !event.defaultPrevented) props.onActivate?.(row, cursor);
    }
    const { pageRows } = scroll;
    const steps = { ArrowDown: 1, ArrowUp: -1, PageDown: pageRows, PageUp: -pageRows, End: count, Home: -count };
    const step = steps[event.key as keyof typeof steps];
    if (!step || event.defaultPrevented || count === 0) return;
    event.preventDefault();
    const isJump = event.key === 'Home' || event.key === 'End';
    if (cursor !== null && !isJump && scroll.scrollWithin(cursor, step * rowHeight)) return;
    const next = Math.max(0, Math.min(count - 1, (cursor ?? scroll.top - Math.sign(step)) + step));
    scroll.reveal(next, 'nearest');
    if (next === cursor) return;
    setCursor(next);
    unannounced.current = next;
  }

  function onKeyboardMenu(event: MouseEvent): void {
    const row = cursor === null || event.target !== event.currentTarget ? undefined : rowAt(cursor);
    if (row === undefined || !props.onRowMenu) return;
    event.preventDefault();
    props.onRowMenu(row, cursor!);
  }

  function renderAt(index: number) {
    const row = rowAt(index);
    const extra = row === undefined ? undefined : props.rowProps?.(row, index);
    const content = row === undefined ? <span className="visually-hidden">Loading</span> : props.renderRow(row, index);
    const attributes: HTMLAttributes<HTMLDivElement> = {
      id: `${id}-${index}`,
      role: ROW_ROLES[role],
      'aria-rowindex': isGrid ? index + 1 + headerRows : undefined,
      'aria-posinset': role === 'listbox' ? index + 1 : undefined,
      'aria-setsize': role === 'listbox' ? count : undefined,
      'aria-selected': index === cursor,
      'aria-busy': row === undefined || undefined,
      onClick() {
        if (row === undefined) return;
        setCursor(index);
        announce(row, index);
      },
      onDoubleClick: () => row !== undefined && props.onActivate?.(row, index),
      onContextMenu(event) {
        if (row === undefined || !props.onRowMenu) return;
        event.preventDefault();
        props.onRowMenu(row, index);
      },
      ...extra,
      className: classes(styles.row, extra?.className),
      style: { minHeight: rowHeight, ...extra?.style },
    };
    const cell = { role: 'gridcell', className: styles.cell };
    return (
      <div key={index} {...attributes}>
        {isGrid && (!header || row === undefined) ? <div {...cell}>{content}</div> : content}
      </div>
    );
  }

  const view: HTMLAttributes<HTMLDivElement> = {
    id,
    role,
    tabIndex: 0,
    'aria-label': props.label,
    'aria-rowcount': isGrid ? count + headerRows : undefined,
    'aria-activedescendant':
      cursor !== null && cursor >= scroll.from && cursor < scroll.to ? `${id}-${cursor}` : undefined,
    onKeyDown,
    onContextMenu: onKeyboardMenu,
    onPointerDown: scroll.release,
    onScroll: scroll.onViewScroll,
  };
  return (
    <div className={styles.frame}>
      <div ref={scroll.viewRef} className={styles.view} {...view}>
        {header}
        <div ref={scroll.rowsRef} className={styles.rows}>
          {Array.from({ length: Math.max(0, scroll.to - scroll.from) }, (_, at) => renderAt(scroll.from + at))}
        </div>
      </div>
      <div ref={scroll.barRef} className={styles.bar} aria-hidden tabIndex={-1} onScroll={scroll.onBarScroll}>
        <div />
      </div>
    </div>
  );
}
