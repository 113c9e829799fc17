import * as ohm from 'ohm-js';
import {
  type Expression,
  isMarkKind,
  type MarkKind,
  type NameMark,
  type Rule,
  type RuleTable,
} from '../driver/rule-table.js';
import { classifyRules } from './classify.js';

// Ohm 17 exposes its parsing expressions, but types few of their fields.
interface OhmExpression {
  obj: string;
  from: string;
  to: string;
  index: number;
  pattern: RegExp;
  terms: OhmExpression[];
  factors: OhmExpression[];
  expr: OhmExpression;
  ruleName: string;
  args: OhmExpression[];
  source?: { startIdx: number };
  substituteParams(actuals: OhmExpression[]): OhmExpression;
  toString(): string;
}

interface OhmRule {
  body: OhmExpression;
  formals: string[];
  description?: string;
}

interface OhmGrammar {
  name: string;
  defaultStartRule?: string;
  superGrammar?: OhmGrammar;
  rules: Record<string, OhmRule>;
}

const MARKERS = new Map<string, MarkKind | NameMark | 'field'>([
  ['Form', 'form'],
  ['Concept', 'concept'],
  ['concept', 'concept'],
  ['Hinted', 'hinted'],
  ['hinted', 'hinted'],
  ['Field', 'field'],
  ['Scope', 'scope'],
  ['scope', 'scope'],
  ['Declares', 'declares'],
  ['declares', 'declares'],
  ['Refers', 'refers'],
  ['refers', 'refers'],
]);

/** How Ohm prints the body of `fenced<fence> = fence (~fence any)* fence`. */
const FENCED = '($0 (~$0 any)* $0)';

const WRAPPERS = [
  ['Opt', 'optional'],
  ['Star', 'star'],
  ['Plus', 'plus'],
  ['Not', 'not'],
  ['Lookahead', 'ahead'],
] as const;

/** Known under both its names, so that it is refused for what it is and not as undeclared. */
const INDENTATION_SENSITIVE = {
  IndentationSensitive: ohm.ExperimentalIndentationSensitive,
  ExperimentalIndentationSensitive: ohm.ExperimentalIndentationSensitive,
};

/** A rule that passes itself ever larger arguments would have no end of instances. */
const LONGEST_APPLICATION = 2000;

/** Where a marker's label is in the source. */
export interface MarkerPlace {
  kind: MarkKind;
  name: string;
  offset: number;
}

export interface CompileOptions {
  /** Leaves out the rules that none of these can reach. Default: every rule is kept, and can start a mode. */
  entries?: readonly string[] | undefined;
  /** @internal The grammars to compile. Default: all. */
  names?: readonly string[];
  onMarker?: ((place: MarkerPlace) => void) | undefined;
  /** Called for a rule that has a marker's name and passes an argument through, but is used or declared otherwise. */
  onMisuse?: ((misuse: { name: string; fault: 'rule' | 'label'; offset: number }) => void) | undefined;
}

/** Compiles every grammar in an Ohm source text, keyed by name. Throws Ohm's own error on a bad one. */
export function compileGrammars(source: string, options: CompileOptions = {}): Record<string, RuleTable> {
  const grammars = Object.entries(ohm.grammars(source, INDENTATION_SENSITIVE));
  return Object.fromEntries(
    grammars
      .filter(([name]) => options.names?.includes(name) ?? true)
      .map(([name, grammar]) => [name, compile(grammar as unknown as OhmGrammar, options)]),
  );
}

function compile(grammar: OhmGrammar, options: CompileOptions): RuleTable {
  const table = new Compiler(grammar, true, options).compile();
  // In a tangle of left recursion each rule's memo counts, even a marker's.
  const isTangled = table.rules.some(({ leftRecursive }) => leftRecursive);
  return isTangled ? new Compiler(grammar, false, { entries: options.entries }).compile() : table;
}

function is(expression: OhmExpression, type: string): boolean {
  return expression instanceof Reflect.get(ohm.pexprs, type);
}

/** As in Ohm, a name that starts with `_` or with a letter that has no case is syntactic too. */
function isSyntactic(ruleName: string): boolean {
  return ruleName.charAt(0) === ruleName.charAt(0).toUpperCase();
}

function choiceOf(cases: Expression[]): Expression {
  return { op: 'choice', items: cases.flatMap((item) => (item.op === 'choice' ? item.items : item)) };
}

/** Ohm's own rules, whatever `grammar` has made of them. */
function builtInsOf(grammar: OhmGrammar): OhmGrammar['rules'] {
  return grammar.name === 'BuiltInRules' || !grammar.superGrammar ? grammar.rules : builtInsOf(grammar.superGrammar);
}

class Compiler {
  private readonly builtIns: OhmGrammar['rules'];
  private readonly rules: Rule[] = [];
  private readonly indexes = new Map<string, number>();

  constructor(
    private readonly grammar: OhmGrammar,
    private readonly writesMarkersInPlace: boolean,
    private readonly options: CompileOptions,
  ) {
    this.builtIns = builtInsOf(grammar);
  }

  compile(): RuleTable {
    const { grammar } = this;
    const { entries } = this.options;
    for (let own: OhmGrammar | undefined = grammar; own && own.name !== 'BuiltInRules'; own = own.superGrammar) {
      for (const name of Object.keys(own.rules)) {
        if (this.definition(name).formals.length === 0 && (entries?.includes(name) ?? true)) this.instance(name, []);
      }
    }
    this.instance('space', []);
    this.instance('spaces', []);
    const table = { start: grammar.defaultStartRule ?? '', rules: this.rules, shapes: {}, unions: {} };
    classifyRules(table, entries);
    return table;
  }

  private definition(name: string): OhmRule {
    const rule = this.grammar.rules[name];
    if (!rule) throw new Error(`The grammar has no rule named ${name}.`);
    return rule;
  }

  /** The index of the rule `name` with its arguments filled in. */
  private instance(name: string, args: OhmExpression[]): number {
    const key = args.length > 0 ? `${name}<${args.join(', ')}>` : name;
    const known = this.indexes.get(key);
    if (known !== undefined) return known;
    if (key.length > LONGEST_APPLICATION) throw new Error(`The arguments of rule ${name} grow without end.`);

    const { body, description } = this.definition(name);
    const syntactic = isSyntactic(name) || body === this.builtIns.applySyntactic?.body;
    const rule: Rule = { name, body: { op: 'any' } };
    if (description) rule.description = description;
    if (syntactic) rule.syntactic = true;
    if (args.length > 0) rule.parameterised = true;
    if (name === 'fenced' && body.toString() === FENCED) rule.fenced = true;

    const index = this.rules.push(rule) - 1;
    this.indexes.set(key, index);
    rule.body = this.marker(name, args) ?? this.bodyOf(body, args, syntactic);
    return index;
  }

  private bodyOf(body: OhmExpression, args: OhmExpression[], skipsSpaces: boolean): Expression {
    // A rule that extends a built-in one has that rule's body as a case, at any depth.
    if (is(body, 'Alt')) return choiceOf(body.terms.map((term) => this.bodyOf(term, args, skipsSpaces)));
    const own = this.convert(body.substituteParams(args), skipsSpaces);
    if (body !== this.builtIns.applySyntactic?.body) return own;
    // Ohm skips the spaces after it too.
    const spaces: Expression = skipsSpaces
      ? { op: 'text', text: '' }
      : { op: 'apply', rule: this.instance('spaces', []) };
    return { op: 'sequence', items: [own, spaces] };
  }

  private marker(name: string, args: OhmExpression[]): Expression | undefined {
    const kind = MARKERS.get(name);
    const rule = this.definition(name);
    const [label, body] = kind === 'scope' ? [undefined, ...args] : args;
    const arity = kind === 'scope' ? 1 : 2;
    const passesBodyThrough = rule.formals.length === arity && is(rule.body, 'Param') && rule.body.index === arity - 1;
    if (kind && is(rule.body, 'Param') && (!passesBodyThrough || (label && !(is(label, 'Terminal') && label.obj)))) {
      const [fault, { source } = rule.body] = passesBodyThrough ? (['label', label] as const) : (['rule'] as const);
      this.options.onMisuse?.({ name, fault, offset: source?.startIdx ?? 0 });
    }
    if (!kind || !passesBodyThrough || !body || (label && !is(label, 'Terminal'))) return undefined;
    if (label && isMarkKind(kind))
      this.options.onMarker?.({ kind, name: label.obj, offset: label.source?.startIdx ?? 0 });
    return { op: 'mark', kind, name: label?.obj ?? '', body: this.convert(body, isSyntactic(name)) };
  }

  private convert(source: OhmExpression, skipsSpaces: boolean): Expression {
    const convert = (part: OhmExpression) => this.convert(part, skipsSpaces);
    if (is(source, 'Apply')) return this.application(source, skipsSpaces);
    if (is(source, 'Terminal')) return { op: 'text', text: source.obj };
    if (is(source, 'Seq')) return { op: 'sequence', items: source.factors.map(convert) };
    if (is(source, 'Alt')) return choiceOf(source.terms.map(convert));
    if (is(source, 'Range')) {
      return { op: 'range', from: source.from.codePointAt(0) ?? 0, to: source.to.codePointAt(0) ?? 0 };
    }
    if (is(source, 'UnicodeChar')) return { op: 'unicode', pattern: source.pattern.source };
    if (is(source, 'Lex')) return { op: 'lexical', body: this.convert(source.expr, false) };
    if (Object.is(source, ohm.pexprs.any)) return { op: 'any' };
    if (Object.is(source, ohm.pexprs.end)) return { op: 'end' };
    if (Object.is(source.constructor, ohm.ExperimentalIndentationSensitive.rules.indent?.body.constructor))
      throw new Error(
        `The grammar ${this.grammar.name} extends IndentationSensitive. Indentation-sensitive grammars are not supported.`,
      );
    const op = WRAPPERS.find(([type]) => is(source, type))?.[1];
    if (op) return { op, body: convert(source.expr) };
    throw new Error(`The grammar ${this.grammar.name} uses ${source.constructor.name}, which is not supported.`);
  }

  private application({ ruleName, args }: OhmExpression, skipsSpaces: boolean): Expression {
    if (this.definition(ruleName) === this.builtIns[ruleName]) {
      if (ruleName === 'caseInsensitive' && args[0]) return { op: 'text', text: args[0].obj, ignoreCase: true };
      if (ruleName === 'any') return { op: 'any' };
    }
    const inPlace = this.writesMarkersInPlace && isSyntactic(ruleName) === skipsSpaces && this.marker(ruleName, args);
    return inPlace || { op: 'apply', rule: this.instance(ruleName, args) };
  }
}
