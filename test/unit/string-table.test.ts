import fc from 'fast-check';
import { expect, test } from 'vitest';
import { StringTable } from '#shared/scan/string-table';

/** Interns each text, and checks the numbers against a plain list. */
function check(texts: string[]) {
  const table = new StringTable();
  const numbers = texts.map((text) => table.intern(text));
  const strings = Buffer.from(table.take()).toString('latin1').split('\n');
  expect(strings).toEqual([...new Set(['', ...texts])]);
  expect(numbers.map((number) => strings[number])).toEqual(texts);
}

test('equal strings get one number, and others their own', () => {
  const text = fc.string({ unit: fc.constantFrom('a', '\0', '\xe9'), maxLength: 9 });
  fc.assert(fc.property(fc.array(text, { maxLength: 200, size: 'max' }), check));
});

test('the table outgrows its first bytes and slots', () => {
  const texts = Array.from({ length: 40_001 }, (_, at) => `module.a_rather_long_name.thing.all[${at}]`);
  check([...texts, ...texts]);
});
