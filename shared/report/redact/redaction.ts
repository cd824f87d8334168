import type { AliasKind } from '../alias';
import type { RedactOptions } from '../bundle';
import { Aliases } from './aliases';
import { isWeakPassword } from './credential-talk';
import { HOST_LIKE } from './shapes';
import { Vocabulary } from './vocabulary';

/** What the analysis of the whole log found, and a bug report names anyway. */
export interface PublicNames {
  providers: string[];
  resourceTypes: string[];
  /** Functions, files' base names and RPCs. */
  code: string[];
}

/** Their types appear in addresses even where the log never shows the plugin. */
const USUAL_PROVIDERS = 'aws azurerm azuread google kubernetes helm random null local time tls terraform'.split(' ');

/** Such as `payments-prod`, which is a name of the user's own whatever its words are. */
const NAMES_A_STAGE = /-(?:prod|production|staging|dev|test|qa)$|^(?:prod|production|staging|qa)-/i;

/** The state that all rules share while one log is redacted. */
export class Redaction {
  readonly vocabulary = new Vocabulary();
  readonly aliases: Aliases;
  readonly aliasNames: boolean;
  /** The text at hand is part of a Go traceback. */
  inTrace = false;
  private readonly providers: Set<string>;
  private readonly types: Set<string>;
  private readonly code: string;

  constructor({ providers, resourceTypes, code }: PublicNames, options: RedactOptions) {
    this.aliases = new Aliases(options.hide, options.reveal);
    this.aliasNames = options.aliasNames;
    this.providers = new Set([...USUAL_PROVIDERS, ...providers]);
    this.types = new Set(resourceTypes);
    this.code = [...new Set(code)].join('\n');
    for (const name of new Set([...providers, ...resourceTypes, ...code])) this.vocabulary.learn(name);
  }

  hide(value: string, kind?: AliasKind): string {
    return this.aliases.hide(value, kind);
  }

  isResourceType(word: string): boolean {
    if (this.types.has(word)) return true;
    const [provider = '', ...rest] = word.split('_');
    return rest.length > 0 && this.providers.has(provider) && this.vocabulary.isKey(word);
  }

  /** A paste may have wrapped a frame in mid-word. */
  isPartOfFrame(text: string): boolean {
    return this.inTrace && this.code.includes(text);
  }

  isName(text: string): boolean {
    return this.vocabulary.isName(text) && !NAMES_A_STAGE.test(text) && !this.aliases.holdsHidden(text);
  }

  isKey(text: string): boolean {
    return this.vocabulary.isKey(text) && !this.aliases.holdsHidden(text);
  }

  isEnglish(word: string): boolean {
    return this.vocabulary.isEnglish(word) && !this.aliases.holdsHidden(word);
  }

  name(text: string): string {
    return this.isName(text) ? text : this.hide(text);
  }

  /** A key that the user chose, or that stands inside a secret. */
  mapKey(text: string): string {
    return this.vocabulary.isName(text.replaceAll(':', '/')) && !isWeakPassword(text)
      ? this.key(text)
      : this.hide(text);
  }

  /** The name of a field, element or header. In a map it is data like any other. */
  key(text: string): string {
    const isKnown =
      this.isResourceType(text) || text.split(/[:[\]]+/).every((part) => !part || this.vocabulary.isKey(part));
    return isKnown && !HOST_LIKE.test(text) && !this.aliases.holdsHidden(text) ? text : this.hide(text);
  }
}
