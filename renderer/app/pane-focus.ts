import { useEffect, useRef } from 'react';

/** Focus goes to the pane's list or heading. Where it has neither, or none yet, the pane itself holds the focus. */
export function focusPane(pane: HTMLElement): void {
  (pane.querySelector<HTMLElement>('[role=grid], [role=treegrid], [role=listbox], h1') ?? pane).focus();
}

/** A ref for a pane that keeps the focus when what held it is replaced, as when a row leads to another pane. */
export function usePaneFocus() {
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const pane = ref.current!;
    let holder: Element | null = null;
    function noteHolder(): void {
      holder = pane.contains(document.activeElement) ? document.activeElement : null;
    }
    const observer = new MutationObserver(() => {
      if (document.activeElement === pane || holder?.isConnected === false) focusPane(pane);
    });
    observer.observe(pane, { childList: true, subtree: true });
    document.addEventListener('focusin', noteHolder);
    return () => {
      observer.disconnect();
      document.removeEventListener('focusin', noteHolder);
    };
  }, []);
  return ref;
}
