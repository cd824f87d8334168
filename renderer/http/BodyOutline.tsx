import { ChevronDown, ChevronRight } from 'lucide-react';
import { type KeyboardEvent, useMemo, useState } from 'react';
import type { BodyNode, BodyTree } from '#shared/http/body';
import { plural } from '#shared/text/format';
import { inert } from '#shared/text/inert';
import { toggled } from '../state/toggled';
import { copyText } from '../ui/clipboard';
import { showContextMenu } from '../ui/context-menu';
import tones from '../ui/tones.module.css';
import { VirtualList } from '../ui/VirtualList';
import { type BodyLine, bodyLines, shortened } from './body-lines';
import styles from './Http.module.css';

const INDENT = 14;

function Value({ node: { kind, value, children }, isQuoted }: { node: BodyNode; isQuoted: boolean }) {
  if (children.length > 0)
    return <span className={tones.muted}>{plural(children.length, kind === 'array' ? 'item' : 'field')}</span>;
  if (kind === 'array' || kind === 'object') return kind === 'array' ? '[]' : '{}';
  if (kind !== 'string') return <span className={styles.literal}>{shortened(value)}</span>;
  const text = inert(shortened(value));
  return isQuoted || text === '' ? `"${text}"` : text;
}

/** A JSON, XML or form body as a tree that folds. */
export function BodyOutline({ label, tree: latest }: { label: string; tree: BodyTree }) {
  // A live log sends the same body again at each change, which must not undo the folds.
  const [tree] = useState(latest);
  const [folded, setFolded] = useState<ReadonlySet<BodyNode>>(new Set());
  const [selected, setSelected] = useState<number | null>(null);
  const lines = useMemo(() => bodyLines(tree, folded), [tree, folded]);
  const isOpen = (node: BodyNode) => node.children.length > 0 && !folded.has(node);

  function toggle(node: BodyNode): void {
    if (node.children.length > 0) setFolded(toggled(folded, node));
  }

  function onKeyDown({ key }: KeyboardEvent, { node, parent }: BodyLine, index: number): void {
    if (key === 'Enter' || key === (isOpen(node) ? 'ArrowLeft' : 'ArrowRight')) toggle(node);
    else if (key === 'ArrowLeft' && parent >= 0) setSelected(parent);
    else if (key === 'ArrowRight') setSelected(index + 1);
  }

  function renderLine({ node, label, depth }: BodyLine) {
    const Chevron = isOpen(node) ? ChevronDown : ChevronRight;
    return (
      <div className={styles.line} style={{ paddingLeft: depth * INDENT }}>
        <span className={styles.fold}>{node.children.length > 0 && <Chevron size={12} />}</span>
        <span>
          <span className={styles.key}>{inert(shortened(label))}</span>{' '}
          {!isOpen(node) && <Value node={node} isQuoted={tree.format === 'json'} />}
        </span>
      </div>
    );
  }

  return (
    <VirtualList
      role="tree"
      label={label}
      rows={lines}
      rowHeight={20}
      renderRow={renderLine}
      rowProps={({ node, depth }, index) => ({
        'aria-level': depth + 1,
        'aria-expanded': node.children.length > 0 ? isOpen(node) : undefined,
        onClick() {
          setSelected(index);
          toggle(node);
        },
      })}
      selected={selected}
      onSelect={(_, index) => setSelected(index)}
      onRowKeyDown={onKeyDown}
      onRowMenu={({ node }) =>
        showContextMenu([
          node.children.length === 0 && ['Copy Value', () => copyText(node.value)],
          ['Fold All', () => setFolded(new Set(lines.map((line) => line.node)))],
          ['Unfold All', () => setFolded(new Set())],
        ])
      }
    />
  );
}
