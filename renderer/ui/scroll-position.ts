/**
 * The row at the top of a list, and how many of its pixels are scrolled out of view. Unlike a `scrollTop`, it is exact
 * for any number of rows and needs only the heights of the rows nearby.
 */
export interface ScrollPosition {
  row: number;
  offset: number;
}

/** The end stays the end, however many rows have come since. */
export type Place = ScrollPosition | 'end';

export interface Geometry {
  count: number;
  viewHeight: number;
  heightOf(row: number): number;
}

/** `nearest` scrolls as little as it can. `centre` also leaves alone a row that is wholly in view. */
export type Alignment = 'nearest' | 'centre';

const isBefore = (one: ScrollPosition, other: ScrollPosition) => (one.row - other.row || one.offset - other.offset) < 0;

function walk(from: number, pixels: number, { count, heightOf }: Geometry): ScrollPosition {
  let row = Math.min(from, count);
  let offset = pixels;
  while (offset < 0 && row > 0) offset += heightOf(--row);
  while (row < count && offset >= heightOf(row)) offset -= heightOf(row++);
  return { row, offset: Math.max(0, offset) };
}

/** The last position, at which the last row touches the bottom. */
export const endOf = (geometry: Geometry) => walk(geometry.count, -geometry.viewHeight, geometry);

export const isAtEnd = (position: ScrollPosition, geometry: Geometry) => !isBefore(position, endOf(geometry));

export function scrolledBy({ row, offset }: ScrollPosition, pixels: number, geometry: Geometry): ScrollPosition {
  const moved = walk(row, offset + pixels, geometry);
  const end = endOf(geometry);
  return isBefore(moved, end) ? moved : end;
}

export function revealing(from: ScrollPosition, row: number, alignment: Alignment, geometry: Geometry): ScrollPosition {
  const spare = Math.max(0, geometry.viewHeight - geometry.heightOf(row));
  const withRoomAbove = (pixels: number) => scrolledBy({ row, offset: 0 }, -pixels, geometry);
  const [atTop, atBottom] = [withRoomAbove(0), withRoomAbove(spare)];
  if (!isBefore(atTop, from) && !isBefore(from, atBottom)) return from;
  if (alignment === 'centre') return withRoomAbove(Math.floor(spare / 2));
  return isBefore(atTop, from) ? atTop : atBottom;
}

/** From 0 to 1, for a scrollbar. Every row counts the same, whatever its height. */
export function fractionOf(position: ScrollPosition, geometry: Geometry): number {
  const end = inRows(endOf(geometry), geometry);
  return end > 0 ? inRows(position, geometry) / end : 0;
}

export function atFraction(fraction: number, geometry: Geometry): ScrollPosition {
  const rows = fraction * inRows(endOf(geometry), geometry);
  const row = Math.floor(rows);
  return scrolledBy({ row, offset: 0 }, Math.round((rows - row) * geometry.heightOf(row)), geometry);
}

const inRows = ({ row, offset }: ScrollPosition, { heightOf }: Geometry) => row + offset / heightOf(row);
