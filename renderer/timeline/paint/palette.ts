import type { CallStatus } from '#shared/calls/call';
import type { CallKind } from '#shared/timeline/bars';

export interface Colours {
  /** For outlines and thin marks. */
  line: string;
  fill: string;
  text: string;
}

/** The theme's CSS variables, which a canvas cannot use by name. */
export function readPalette() {
  const style = getComputedStyle(document.documentElement);
  const token = (name: string) => style.getPropertyValue(`--${name}`);
  const colours = (name: string, text = `${name}-text`): Colours => ({
    line: token(name),
    fill: token(`${name}-fill`),
    text: token(text),
  });
  const kind = (name: CallKind) => colours(`rpc-${name}`, 'bar-text');
  const status = (name: CallStatus) => colours(`call-${name}`);
  return {
    font: `11.5px ${token('font-ui')}`,
    boldFont: `600 11.5px ${token('font-ui')}`,
    glyphFont: `800 13px ${token('font-ui')}`,
    background: token('bg'),
    grid: token('border'),
    text: token('text'),
    muted: token('text-muted'),
    focus: token('focus'),
    warning: token('warning'),
    danger: token('danger'),
    dangerMark: token('danger-mark'),
    hit: token('hit-mark'),
    kinds: { read: kind('read'), plan: kind('plan'), apply: kind('apply'), other: kind('other') },
    statuses: {
      error: status('error'),
      panicked: status('panicked'),
      suspect: status('suspect'),
      'cut-off': status('cut-off'),
      open: status('open'),
    },
  };
}

export type Palette = ReturnType<typeof readPalette>;

/** What every painter takes. Sizes are in CSS pixels. */
export interface Surface {
  context: CanvasRenderingContext2D;
  palette: Palette;
  width: number;
  height: number;
}
