import { useEffect, useRef } from 'react';
import { create } from 'zustand';
import { classes } from './classes';
import styles from './overlays.module.css';

type Tone = 'neutral' | 'notice' | 'danger';

const SHOWN_MS: Record<Tone, number> = { neutral: 3000, notice: 7000, danger: 10_000 };

const useToast = create<{ message: string; tone: Tone }>(() => ({ message: '', tone: 'neutral' }));

/** Says briefly how something went. It replaces the message before it. */
export function toast(message: string, tone: Tone = 'neutral'): void {
  useToast.setState({ message, tone });
}

export function Toaster() {
  const current = useToast();
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!current.message) return;
    const element = ref.current!;
    // Only a popover that is opened later lies above an open dialog.
    element.showPopover();
    const timer = setTimeout(() => toast(''), SHOWN_MS[current.tone]);
    return () => {
      clearTimeout(timer);
      element.hidePopover();
    };
  }, [current]);

  return (
    <div aria-live="polite">
      <div ref={ref} popover="manual" className={classes(styles.toast, current.tone === 'danger' && styles.danger)}>
        {current.message}
      </div>
    </div>
  );
}
