interface CommonPanic {
  pattern: RegExp;
  /** Fixed words of the message, safe to send to a search engine. */
  phrase: string;
  explanation: string;
}

const row = (phrase: string, explanation: string, pattern = new RegExp(phrase)): CommonPanic => ({
  pattern,
  phrase,
  explanation,
});

const NIL = 'nil pointer dereference';

const COMMON_PANICS = [
  row(NIL, 'The code used a value that was not there.'),
  row('index out of range', 'The code asked for an item past the end of a list that was shorter than it expected.'),
  row('slice bounds out of range', 'The code cut a list or a string at a position beyond its end.'),
  row(
    'interface conversion',
    'The code expected a value and found none, often an unset attribute or an empty block.',
    /interface conversion: .{0,200} is nil/,
  ),
  row('interface conversion', 'The code took a value for one type when it was another.'),
  row('assignment to entry in nil map', 'The code wrote to a map that it had never created.'),
  row(
    'concurrent map',
    'Two goroutines used one map at the same moment. It depends on timing, so another run may pass.',
  ),
  row('stack overflow', 'A function kept calling itself until its stack was full.'),
  row(
    'out of memory',
    'The program asked for more memory than the system would give.',
    /out of memory|cannot allocate memory/,
  ),
  row('all goroutines are asleep', 'Every goroutine was waiting for another, so none could go on.'),
  row('integer divide by zero', 'The code divided by zero.'),
  row('closed channel', 'The code used a channel that it had already closed.'),
  row('negative WaitGroup counter', 'The code marked more tasks as done than it had started.'),
  row('unlock of unlocked', 'The code released a lock that it did not hold.', /unlock of unlocked/i),
  row('unhashable type', 'The code used a list or a map as a map key.'),
  row('uncomparable type', 'The code compared two lists or maps with ==.'),
  row(
    "set item just set doesn't exist",
    'The provider stored a set item that the SDK could not find again, usually an empty or nil one.',
  ),
  row('Invalid address to set', 'The provider set an attribute that its schema does not have.'),
  row('on zero Value', 'The code inspected a value that was not there.'),
  row('value is null', 'The code read a null value as if it were set.'),
  row('value is not known', 'The code read a value that is not known until apply.', /value is (?:not known|unknown)/),
  row('value is marked', 'The code read a sensitive value without unmarking it first.'),
  row('test timed out', 'The test ran past its time limit, and Go stopped it.'),
  row(
    'SIGQUIT',
    'The program did not fail by itself: it was sent a signal to quit, and its goroutines show what it was waiting for.',
    /^SIGQUIT/,
  ),
];

export function commonPanic(message: string | null): CommonPanic | null {
  const start = message?.slice(0, 500) ?? '';
  return COMMON_PANICS.find(({ pattern }) => pattern.test(start)) ?? null;
}

/** The message in plain words, for the panics that are seen most. */
export function explainPanic(message: string | null, isProvider: boolean): string | null {
  const known = commonPanic(message);
  if (!known) return null;
  return isProvider && known.phrase === NIL
    ? `${known.explanation} Often that is a field missing from an API reply.`
    : known.explanation;
}
