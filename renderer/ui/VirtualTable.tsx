import { ArrowDown, ArrowUp } from 'lucide-react';
import { type HTMLAttributes, type ReactNode, useRef } from 'react';
import { classes } from './classes';
import { useSize } from './use-size';
import { VirtualList, type VirtualListProps } from './VirtualList';
import styles from './VirtualTable.module.css';

export interface Column<Row, Key extends string = string> {
  key: Key;
  title: string;
  /** In pixels. It is the least for a column that grows. */
  width: number;
  /** Its share of the width that is left over. */
  grow?: number;
  /** A table that is too narrow for all its columns leaves these out, the last first. */
  optional?: boolean;
  /** Set to the right, and sorted largest first. */
  numeric?: boolean;
  render(row: Row): ReactNode;
}

export interface Sort<Key extends string = string> {
  key: Key;
  descending: boolean;
}

interface VirtualTableProps<Row, Key extends string>
  extends Omit<VirtualListProps<Row>, 'renderRow' | 'header' | 'role' | 'rowHeight'> {
  columns: readonly Column<Row, Key>[];
  /** The table only shows the order; its source sorts. */
  sort?: Sort<Key> | null;
  onSort?(sort: Sort<Key>): void;
}

const ROW_HEIGHT = 24;
/** As in the style sheet: between two columns, and at both ends of a row together. */
const [GAP, PADDING] = [14, 30];

function fitting<Each extends Column<never>>(columns: readonly Each[], room: number): readonly Each[] {
  const needed = columns.reduce((sum, { width }) => sum + width + GAP, PADDING - GAP);
  const spare = columns.findLastIndex(({ optional }) => optional);
  return needed <= room || spare < 0 ? columns : fitting(columns.toSpliced(spare, 1), room);
}

const trackOf = ({ width, grow }: Column<never>) => (grow ? `minmax(${width}px, ${grow}fr)` : `${width}px`);

export function VirtualTable<Row, Key extends string>(props: VirtualTableProps<Row, Key>) {
  const { columns: allColumns, sort, onSort, rowProps, ...list } = props;
  const frame = useRef<HTMLDivElement>(null);
  const columns = fitting(allColumns, useSize(frame).width);
  const tracks = { gridTemplateColumns: columns.map(trackOf).join(' ') };
  const cellProps = (column: Column<Row, Key>, role: string): HTMLAttributes<HTMLDivElement> => ({
    role,
    className: classes(styles.cell, column.numeric && styles.numeric),
  });

  function renderTitle(column: Column<Row, Key>) {
    const { key, title, numeric = false } = column;
    const descending = sort?.key === key ? sort.descending : null;
    const Arrow = descending ? ArrowDown : ArrowUp;
    const attributes = cellProps(column, 'columnheader');
    if (descending !== null) attributes['aria-sort'] = descending ? 'descending' : 'ascending';
    return (
      <div key={key} {...attributes}>
        {onSort ? (
          <button
            type="button"
            onClick={() => onSort({ key, descending: descending === null ? numeric : !descending })}
          >
            {title}
            {descending !== null && <Arrow size={12} />}
          </button>
        ) : (
          title
        )}
      </div>
    );
  }

  const header = { role: 'row', 'aria-rowindex': 1, className: classes(styles.row, styles.header), style: tracks };
  return (
    <div ref={frame} className={styles.table}>
      <VirtualList
        {...list}
        rowHeight={ROW_HEIGHT}
        header={<div {...header}>{columns.map(renderTitle)}</div>}
        rowProps={(row, index) => {
          const extra = rowProps?.(row, index);
          return { ...extra, className: classes(styles.row, extra?.className), style: tracks };
        }}
        renderRow={(row) =>
          columns.map((column) => (
            <div key={column.key} {...cellProps(column, 'gridcell')}>
              {column.render(row)}
            </div>
          ))
        }
      />
    </div>
  );
}
