import { Button, type ButtonProps } from './Button';
import { copyText } from './clipboard';

/** Give `text` as a function where it is costly, or has to come from the engine. */
export function CopyButton({
  text,
  children = 'Copy',
  ...rest
}: ButtonProps & { text: string | (() => string | Promise<string>) }) {
  return (
    <Button variant="quiet" onClick={() => copyText(typeof text === 'string' ? text : text())} {...rest}>
      {children}
    </Button>
  );
}
