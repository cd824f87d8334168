const SIZE_UNITS = ['B', 'kB', 'MB', 'GB', 'TB'];

/** `9,412`. Not through `Intl`, whose first use costs the command line several milliseconds. */
export function formatCount(count: number): string {
  return String(Math.round(count)).replace(/\B(?=(?:\d{3})+$)/g, ',');
}

/** `1 call`, `9,412 entries`. */
export function plural(count: number, one: string, many = `${one}s`): string {
  return `${formatCount(count)} ${count === 1 ? one : many}`;
}

/** `812 B`, `1.2 kB`, `969 MB`. */
export function formatSize(bytes: number): string {
  let unit = 0;
  let size = bytes;
  for (; size >= 999.5 && unit < SIZE_UNITS.length - 1; unit++) size /= 1000;
  return `${size.toFixed(unit > 0 && size < 9.95 ? 1 : 0)} ${SIZE_UNITS[unit]}`;
}

/** `326 ms`, `2.4 s`, `3 min 5 s`, `1 h 12 min`. */
export function formatDuration(milliseconds: number): string {
  if (milliseconds < 0) return `−${formatDuration(-milliseconds)}`;
  if (milliseconds < 999.5) return `${Math.round(milliseconds)} ms`;
  if (milliseconds < 59_950) return `${(milliseconds / 1000).toFixed(1)} s`;
  const seconds = Math.round(milliseconds / 1000);
  if (seconds < 3600) return twoUnits(seconds, 'min', 's');
  return twoUnits(Math.round(seconds / 60), 'h', 'min');
}

function twoUnits(sixtieths: number, large: string, small: string): string {
  const whole = `${formatCount(Math.floor(sixtieths / 60))} ${large}`;
  return sixtieths % 60 === 0 ? whole : `${whole} ${sixtieths % 60} ${small}`;
}

/** `13:53:16.402`, on a clock that is `zoneMinutes` ahead of UTC. */
export function formatClock(time: number, zoneMinutes: number): string {
  return isoInZone(time, zoneMinutes).slice(-13, -1);
}

/** `2025-03-04 13:53:16`, on a clock that is `zoneMinutes` ahead of UTC. */
export function formatDateTime(time: number, zoneMinutes: number): string {
  return isoInZone(time, zoneMinutes).slice(0, -5).replace('T', ' ');
}

const isoInZone = (time: number, zoneMinutes: number) => new Date(time + zoneMinutes * 60_000).toISOString();

/** `+8.402 s`, `+3:05.402`, `+1:03:05.402`: exact, unlike a duration, so that neighbouring entries differ. */
export function formatElapsed(milliseconds: number): string {
  const sign = milliseconds < 0 ? '−' : '+';
  const size = Math.abs(Math.round(milliseconds));
  if (size < 60_000) return `${sign}${(size / 1000).toFixed(3)} s`;
  const hours = Math.floor(size / 3_600_000);
  const withinHour = formatClock(size, 0).slice(3);
  return sign + (hours > 0 ? `${hours}:${withinHour}` : withinHour.replace(/^0/, ''));
}

export const withVersion = (name: string, version: string | null | undefined) =>
  version ? `${name} ${version}` : name;
