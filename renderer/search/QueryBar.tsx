import { Search, X } from 'lucide-react';
import { type KeyboardEvent, useId, useRef, useState } from 'react';
import { inert } from '#shared/text/inert';
import { useCommand } from '../state/commands';
import { useTab, useTabActions } from '../state/tab';
import { calledFor } from '../state/tab-state';
import { useEngine } from '../state/use-engine';
import { classes } from '../ui/classes';
import { CallCaption } from './CallCaption';
import styles from './QueryBar.module.css';

const KEY = /((?<=^|\s)-?[@A-Za-z_][\w@.-]*:)/;

export function QueryBar({ onEnter }: { onEnter(isShifted: boolean): void }) {
  const query = useTab((tab) => tab.query);
  const run = useTab((tab) => tab.run);
  const error = useTab((tab) => tab.search.error);
  const { setQuery } = useTabActions();
  const [isSuggesting, setSuggesting] = useState(false);
  const [active, setActive] = useState(-1);
  const field = useRef<HTMLInputElement>(null);
  const colours = useRef<HTMLDivElement>(null);
  const id = useId();
  const callId = calledFor(query);

  const answer = useEngine(
    async (engine) => ({ query, completions: isSuggesting ? await engine.completions(query, run) : [] }),
    [query, run, isSuggesting],
  );
  const options = isSuggesting && answer?.query === query ? answer.completions : [];

  useCommand('search', () => {
    field.current?.focus();
    field.current?.select();
  });

  function type(text: string): void {
    setQuery(text);
    setActive(-1);
    setSuggesting(!text.endsWith(' '));
  }

  function onKeyDown(event: KeyboardEvent): void {
    const chosen = options[active];
    if (event.key === 'ArrowDown' || event.key === 'ArrowUp') {
      setSuggesting(true);
      if (event.key === 'ArrowDown') setActive(active + 1 < options.length ? active + 1 : 0);
      else setActive((active > 0 ? active : options.length) - 1);
    } else if ((event.key === 'Enter' || event.key === 'Tab') && chosen) type(chosen);
    else if (event.key === 'Enter') {
      setSuggesting(false);
      onEnter(event.shiftKey);
    } else if (event.key === 'Escape') {
      if (options.length === 0) setQuery('');
      setSuggesting(false);
    } else return;
    event.preventDefault();
  }

  return (
    <search className={styles.bar}>
      <Search size={13} className={styles.icon} aria-hidden />
      <input
        ref={field}
        className={styles.field}
        role="combobox"
        aria-label="Search"
        aria-autocomplete="list"
        aria-expanded={options.length > 0}
        aria-controls={options.length > 0 ? id : undefined}
        aria-activedescendant={options[active] ? `${id}-${active}` : undefined}
        aria-invalid={error !== null}
        placeholder='Search: words, "a phrase", /regex/, -not, level:>=warn, addr:…'
        spellCheck={false}
        autoComplete="off"
        value={query}
        onChange={(event) => type(event.target.value)}
        onKeyDown={onKeyDown}
        onClick={() => setSuggesting(query === '')}
        onBlur={() => setSuggesting(false)}
        onScroll={(event) => colours.current?.scrollTo(event.currentTarget.scrollLeft, 0)}
      />
      {/* An input has one colour, so the query is drawn over it and the input supplies only the caret. */}
      <div ref={colours} className={styles.colours} aria-hidden>
        {query.split(KEY).map((part, at) => (
          <span key={at} className={at % 2 ? styles.key : undefined}>
            {part}
          </span>
        ))}
        {callId && <CallCaption id={callId} />}
      </div>
      {query !== '' && (
        <button type="button" className={styles.clear} aria-label="Clear the search" onClick={() => setQuery('')}>
          <X size={13} aria-hidden />
        </button>
      )}
      {options.length > 0 && (
        <div id={id} role="listbox" aria-label="Completions" className={styles.panel}>
          {options.map((option, at) => (
            <div
              key={option}
              id={`${id}-${at}`}
              role="option"
              tabIndex={-1}
              aria-selected={at === active}
              className={styles.option}
              onMouseDown={(event) => {
                event.preventDefault();
                type(option);
              }}
            >
              {inert(option.slice(query.search(/\S*$/)))}
            </div>
          ))}
        </div>
      )}
      {error !== null && options.length === 0 && (
        <p role="alert" className={classes(styles.panel, styles.error)}>
          {inert(error)}
        </p>
      )}
    </search>
  );
}
