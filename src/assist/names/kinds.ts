import { memoize } from '../../driver/memoize.js';
import { type Expression, partsOf } from '../../driver/rule-table.js';
import type { AnyDefinition, NameOptions } from '../definition.js';
import { choiceAmong } from '../guard/fields.js';
import { LanguageError } from '../guard/language-error.js';

/** A kind of name, such as `variable`: a label of `Declares` or `Refers`, with its options. */
export interface NameKind extends NameOptions {
  name: string;
  index: number;
  /** Itself, and the kinds that some use could mean as well. In one scope, only one of them can have a name. */
  rivals: Set<NameKind>;
  isDeclared: boolean;
}

/** The kinds of name in a language's grammars. */
export class NameKinds {
  readonly all: NameKind[] = [];

  /** Throws a `LanguageError` for options of a kind that no marker has. */
  constructor({ modes, names = {} }: Pick<AnyDefinition, 'modes' | 'names'>) {
    const visit = (expression: Expression) => {
      if (expression.op === 'mark' && expression.kind === 'declares') {
        const [kind] = this.labelled(expression.name);
        if (kind) kind.isDeclared = true;
      } else if (expression.op === 'mark' && expression.kind === 'refers') {
        const kinds = this.labelled(expression.name);
        for (const kind of kinds) for (const rival of kinds) kind.rivals.add(rival);
      }
      partsOf(expression).forEach(visit);
    };
    for (const { grammar } of Object.values(modes)) for (const { body } of grammar.rules) visit(body);

    const known = this.all.map(({ name }) => name);
    for (const [name, options] of Object.entries(names)) {
      const advice = known.length > 0 ? `. ${choiceAmong(name, known)}` : '';
      if (!known.includes(name))
        throw new LanguageError(`names.${name}`, `is wrong: no Declares or Refers marker has that kind${advice}`);
      Object.assign(this.named(name), options);
    }
  }

  /** The kinds in a marker's label, such as `variable|function`. */
  readonly labelled = memoize((label: string) => label.split('|').map((name) => this.named(name.trim())));

  private readonly named = memoize((name: string) => {
    const kind: NameKind = { name, index: this.all.length, rivals: new Set(), isDeclared: false };
    kind.rivals.add(kind);
    this.all.push(kind);
    return kind;
  });
}

/** What a name is looked up by. */
export function keyOf({ ignoreCase }: NameKind, name: string): string {
  return ignoreCase ? name.toLowerCase() : name;
}
