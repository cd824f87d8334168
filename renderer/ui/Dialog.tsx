import { X } from 'lucide-react';
import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { Button } from './Button';
import { classes } from './classes';
import styles from './overlays.module.css';

interface DialogProps {
  title: string;
  onClose(): void;
  /** `large` fills most of the window and leaves padding to its content. `prompt` sits at the top and shows no title. */
  size?: 'prompt' | 'medium' | 'large';
  footer?: ReactNode;
  children: ReactNode;
}

/** Modal for as long as it is mounted. Focus starts on the element marked `data-autofocus`, or else on the body. */
export function Dialog({ title, onClose, size = 'medium', footer, children }: DialogProps) {
  const ref = useRef<HTMLDialogElement>(null);
  const body = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current!;
    dialog.showModal();
    (dialog.querySelector<HTMLElement>('[data-autofocus]') ?? body.current!).focus();
    // Closing, unlike removing, hands focus back to where it was.
    return () => dialog.close();
  }, []);

  return (
    <dialog
      ref={ref}
      aria-label={title}
      closedby={size === 'large' ? 'closerequest' : 'any'}
      className={classes(styles.dialog, styles[size])}
      // `close` comes only a frame later, when the next key may already have asked for the dialog again.
      onCancel={onClose}
    >
      {size !== 'prompt' && (
        <div className={styles.header}>
          <h2>{title}</h2>
          <Button variant="quiet" aria-label="Close" onClick={onClose}>
            <X size={16} />
          </Button>
        </div>
      )}
      <div ref={body} tabIndex={size === 'medium' ? 0 : -1} className={styles.body}>
        {children}
      </div>
      {footer && <div className={styles.footer}>{footer}</div>}
    </dialog>
  );
}
