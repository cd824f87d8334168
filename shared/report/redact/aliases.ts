import { escapeRegExp } from '../../text/escape-regexp';
import { ALIAS, ALIAS_KINDS, type AliasKind, aliasText, type Replacement } from '../alias';
import { decodedForms, secretsWithin } from './encodings';
import type { Vocabulary } from './vocabulary';

/** A shorter value would match by chance. */
const MIN_SPREAD = 6;
/** Values that begin alike are searched one by one. Past this many they are generated ids, which no rule lets through. */
const MAX_ALIKE = 200;
/** These go even from text that otherwise stays as it is, such as a frame. */
const GRAVE_KINDS: readonly AliasKind[] = ['word', 'secret', 'email', 'account'];
const ALPHANUMERIC = /[\p{L}\p{N}]/u;

/** Finds any of many values at a position. */
class ValueIndex {
  private readonly byStart = new Map<string, string[]>();

  constructor(values: string[]) {
    for (const value of values.sort((a, b) => b.length - a.length)) {
      const alike = this.byStart.get(value.slice(0, MIN_SPREAD));
      if (!alike) this.byStart.set(value.slice(0, MIN_SPREAD), [value]);
      else if (alike.length < MAX_ALIKE) alike.push(value);
    }
  }

  at(text: string, at: number): string | undefined {
    const standsHere = (value: string) =>
      text.startsWith(value, at) && !ALPHANUMERIC.test(text[at + value.length] ?? '');
    return this.byStart.get(text.slice(at, at + MIN_SPREAD))?.find(standsHere);
  }
}

/**
 * Gives equal values equal aliases, numbered as they appear so that they tell nothing of the value.
 * Text is redacted twice: the first pass gathers what is hidden anywhere, and after `settle` it is hidden everywhere.
 */
export class Aliases {
  private readonly kinds = new Map<string, AliasKind>();
  private readonly given = new Map<string, Replacement>();
  private readonly counts = new Map<AliasKind, number>();
  private readonly revealed: Set<string>;
  private readonly userWords: RegExp | null;
  /** The values to hide wherever they stand. Null during the first pass, whose text is thrown away. */
  private spread: ValueIndex | null = null;
  private grave = new ValueIndex([]);

  constructor(hide: readonly string[], reveal: readonly string[]) {
    const words = hide.map((word) => word.trim()).filter(Boolean);
    const patterns = words.sort((a, b) => b.length - a.length).map(escapeRegExp);
    this.userWords = words.length > 0 ? new RegExp(`(${ALIAS.source})|${patterns.join('|')}`, 'gi') : null;
    this.revealed = new Set(reveal);
    for (const word of words) this.note(word, 'word');
  }

  get replacements(): Replacement[] {
    return [...this.given.values()];
  }

  hide(value: string, kind: AliasKind = 'value'): string {
    if (value === '' || this.revealed.has(value)) return value;
    this.note(value, kind);
    if (!this.spread) return '';
    const plain = this.given.has(value) ? value : (decodedForms(value).find((form) => this.kinds.has(form)) ?? value);
    return this.revealed.has(plain) ? value : this.aliasOf(plain);
  }

  settle(vocabulary: Vocabulary): void {
    for (const [value, kind] of [...this.kinds]) {
      const forms = decodedForms(value);
      for (const secret of [value, ...forms].flatMap(secretsWithin)) this.note(secret, 'secret');
      if (kind !== 'secret') continue;
      // Basic authentication encodes `user:password`.
      for (const form of forms) for (const part of [form, form.slice(form.indexOf(':') + 1)]) this.note(part, kind);
    }
    const long = [...this.kinds].filter(([value]) => value.length >= MIN_SPREAD && !this.revealed.has(value));
    const isGrave = (kind: AliasKind) => GRAVE_KINDS.includes(kind);
    // A setting such as "default" must not take that word out of every sentence.
    const spreading = long.filter(([value, kind]) => isGrave(kind) || !vocabulary.isWord(value));
    const grave = long.filter(([value, kind]) => isGrave(kind) && !vocabulary.isName(value));
    this.spread = new ValueIndex(spreading.map(([value]) => value));
    this.grave = new ValueIndex(grave.map(([value]) => value));
  }

  /** The longest value that is hidden elsewhere and stands at this position. */
  hiddenAt(text: string, at: number): string | undefined {
    return this.spread?.at(text, at);
  }

  /** A PIN is too short to search for inside other text, but it is known again as a whole word or value. */
  isSecret(value: string): boolean {
    return this.spread !== null && /^(?=.*\d).{4,}$/.test(value) && this.kinds.get(value) === 'secret';
  }

  isUser(value: string): boolean {
    return this.kinds.get(value) === 'user';
  }

  holdsHidden(text: string): boolean {
    if (!this.spread) return false;
    return [...text.matchAll(/^.|(?<![A-Za-z\d])[A-Za-z\d]/g)].some(({ index }) => this.hiddenAt(text, index));
  }

  /** The last net, over finished text: secrets and the user's own words go even from frames and resource names. */
  sweep(text: string): string {
    let swept = '';
    let from = 0;
    for (const { 0: token, index } of text.matchAll(/REDACTED_\w+|[A-Za-z\d]+/g)) {
      const value = index < from || token.startsWith('REDACTED_') ? undefined : this.grave.at(text, index);
      if (!value) continue;
      swept += text.slice(from, index) + this.hide(value);
      from = index + value.length;
    }
    swept += text.slice(from);
    if (!this.userWords) return swept;
    // A digit that follows would read as part of the alias's number.
    const replace = (word: string, alias: string | undefined, at: number) =>
      alias ?? this.hide(word, 'word') + (/\d/.test(swept[at + word.length] ?? '') ? '_' : '');
    return swept.replace(this.userWords, replace);
  }

  private note(value: string, kind: AliasKind): void {
    const known = this.kinds.get(value);
    if (!known || ALIAS_KINDS.indexOf(kind) < ALIAS_KINDS.indexOf(known)) this.kinds.set(value, kind);
  }

  private aliasOf(value: string): string {
    let replacement = this.given.get(value);
    if (!replacement) {
      const kind = this.kinds.get(value)!;
      const number = (this.counts.get(kind) ?? 0) + 1;
      this.counts.set(kind, number);
      replacement = { alias: aliasText(kind, number), kind, value };
      this.given.set(value, replacement);
    }
    return replacement.alias;
  }
}
