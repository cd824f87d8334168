import { Component, type ReactNode } from 'react';
import { useTab } from '../state/tab';
import { Button } from './Button';
import { EmptyNote } from './EmptyNote';

interface Props {
  name: string;
  /** For a detail with no room for a message, whose pane will show the same fault. */
  isSilent?: boolean;
  children: ReactNode;
}

/** Keeps a fault in one pane from blanking the others. The pane tries again when the log or the run changes. */
export function Guarded(props: Props) {
  const resetKey = useTab((tab) => `${tab.status.revision} ${tab.run}`);
  return <Boundary {...props} resetKey={resetKey} />;
}

type BoundaryProps = Props & { resetKey: string };

class Boundary extends Component<BoundaryProps, { message: string | null }> {
  override state = { message: null };

  static getDerivedStateFromError(error: unknown) {
    return { message: error instanceof Error ? error.message : String(error) };
  }

  override componentDidUpdate(before: BoundaryProps): void {
    if (this.state.message !== null && before.resetKey !== this.props.resetKey) this.setState({ message: null });
  }

  override render() {
    if (this.state.message === null) return this.props.children;
    if (this.props.isSilent) return null;
    return (
      <EmptyNote title={`${this.props.name} could not be shown`}>
        <p role="alert">{this.state.message}</p>
        <Button onClick={() => this.setState({ message: null })}>Try again</Button>
      </EmptyNote>
    );
  }
}
