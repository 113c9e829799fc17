import { type Expression, partsOf, type RuleTable, ruleAt } from './rule-table.js';

// Characters fall into classes: one for each ASCII code, and these.
export const NON_ASCII = 128;
export const END = 129;
/** The end of the text while expected tokens are being collected. Everything is tried there. */
export const PROBE = 130;
const CLASS_COUNT = 131;

/** What an expression can start with: see `possible` and `possibleSecond`. */
export interface Guard {
  first: Uint8Array;
  second: Uint8Array;
}

/** What the next character alone says about an expression. Each field is a set of classes, one bit each. */
interface Opening {
  mayConsume: bigint;
  mayBeEmpty: bigint;
  neverFails: bigint;
  /** The expression is certain to take that character and no more. */
  takesOne: bigint;
}

const bit = (code: number) => 1n << BigInt(code);
const ALL = bit(CLASS_COUNT) - 1n;
const ASCII = bit(NON_ASCII) - 1n;
const LETTERS = (bit(0x5b) - bit(0x41)) | (bit(0x7b) - bit(0x61));
const UNKNOWN: Opening = { mayConsume: ALL, mayBeEmpty: ALL, neverFails: 0n, takesOne: 0n };
const EMPTY: Opening = { mayConsume: 0n, mayBeEmpty: ALL, neverFails: ALL, takesOne: 0n };
const NOTHING: Opening = { mayConsume: 0n, mayBeEmpty: 0n, neverFails: 0n, takesOne: 0n };

/** Lets matchers pass over, without calling them, the expressions that the next character rules out. */
export class Openings {
  private readonly known = new Map<Expression, Opening>();
  private readonly seconds = new Map<Expression, bigint>();
  private readonly lookups = new Map<bigint, Uint8Array>();

  constructor(private readonly table: RuleTable) {}

  /** By class: 1 where `expression` may match. */
  possible(expression: Expression, skipsSpaces: boolean): Uint8Array {
    return this.lookup(mayMatch(this.of(expression, skipsSpaces)) | bit(PROBE));
  }

  /**
   * By the class of the second character: 1 where `expression` may match text that starts with an ASCII letter.
   * Keywords crowd on their first letters, and this tells most of them apart. `PROBE` stands for any other start.
   */
  possibleSecond(expression: Expression, skipsSpaces: boolean): Uint8Array {
    const mayBeEmpty = (this.of(expression, skipsSpaces).mayBeEmpty & LETTERS) !== 0n;
    return this.lookup(mayBeEmpty ? ALL : this.secondOf(expression, skipsSpaces) | bit(PROBE));
  }

  /** By class: 1 where the lexical `expression` takes just that character. */
  single(expression: Expression): Uint8Array {
    return this.lookup(this.of(expression, false).takesOne);
  }

  private lookup(classes: bigint): Uint8Array {
    let lookup = this.lookups.get(classes);
    if (!lookup) {
      lookup = new Uint8Array(CLASS_COUNT);
      const bits = classes.toString(2);
      for (let at = bits.indexOf('1'); at >= 0; at = bits.indexOf('1', at + 1)) lookup[bits.length - 1 - at] = 1;
      this.lookups.set(classes, lookup);
    }
    return lookup;
  }

  private secondOf(expression: Expression, skipsSpaces: boolean): bigint {
    let classes = this.seconds.get(expression);
    if (classes === undefined) {
      this.seconds.set(expression, ALL);
      const opening = this.of(expression, skipsSpaces);
      classes =
        opening === UNKNOWN ? ALL : opening.mayConsume & LETTERS ? this.workOutSecond(expression, skipsSpaces) : 0n;
      this.seconds.set(expression, classes);
    }
    return classes;
  }

  private workOutSecond(expression: Expression, skipsSpaces: boolean): bigint {
    if (expression.op === 'text')
      return expression.text.length > 1 ? ofText(expression.text.slice(1), expression.ignoreCase).mayConsume : ALL;
    if (expression.op === 'apply') {
      const { body, syntactic = false } = ruleAt(this.table, expression.rule);
      return this.secondOf(body, syntactic);
    }
    const parts = partsOf(expression);
    let classes = parts.length === 0 ? ALL : 0n;
    for (const part of parts) {
      classes |= this.secondOf(part, skipsSpaces);
      if (expression.op === 'sequence' && this.of(part, skipsSpaces).mayBeEmpty === 0n) break;
    }
    return classes;
  }

  private of(expression: Expression, skipsSpaces: boolean): Opening {
    let opening = this.known.get(expression);
    if (!opening) {
      // Past a part of which nothing is known, a rule can be reached again from its own start.
      this.known.set(expression, UNKNOWN);
      opening = this.workOut(expression, skipsSpaces);
      this.known.set(expression, opening);
    }
    return opening;
  }

  private workOut(expression: Expression, skipsSpaces: boolean): Opening {
    const of = (part: Expression) => this.of(part, skipsSpaces);
    switch (expression.op) {
      case 'text':
        return ofText(expression.text, expression.ignoreCase);
      case 'range':
        return ofCharacter(
          (bit(Math.min(expression.to, NON_ASCII) + 1) - 1n) & -bit(Math.min(expression.from, NON_ASCII)),
        );
      case 'unicode':
        return ofPattern(new RegExp(expression.pattern, 'u'));
      case 'any':
        return ofCharacter(ASCII | bit(NON_ASCII));
      case 'end':
        return { ...NOTHING, mayBeEmpty: bit(END), neverFails: bit(END) };
      case 'sequence':
        return this.ofSequence(expression.items, skipsSpaces);
      case 'choice':
        return expression.items.map(of).reduce(ofChoice, NOTHING);
      case 'optional':
        return ofChoice(of(expression.body), EMPTY);
      case 'star':
        return { ...ofChoice(of(expression.body), EMPTY), takesOne: 0n };
      case 'plus':
        return { ...of(expression.body), takesOne: 0n };
      case 'not': {
        const body = of(expression.body);
        return { ...NOTHING, mayBeEmpty: ALL & ~body.neverFails, neverFails: ALL & ~mayMatch(body) };
      }
      case 'ahead': {
        const body = of(expression.body);
        return { ...NOTHING, mayBeEmpty: mayMatch(body), neverFails: body.neverFails };
      }
      case 'nested':
      case 'mark':
        return of(expression.body);
      // Where the skipping of spaces changes, the next character is no longer the same one.
      case 'lexical':
        return skipsSpaces ? UNKNOWN : of(expression.body);
      case 'apply': {
        const { body, syntactic = false, leftRecursive } = ruleAt(this.table, expression.rule);
        return leftRecursive || (syntactic && !skipsSpaces) ? UNKNOWN : this.of(body, syntactic);
      }
    }
  }

  private ofSequence(items: Expression[], skipsSpaces: boolean): Opening {
    let sofar = EMPTY;
    for (const item of items) {
      if (sofar.mayBeEmpty === 0n) return { ...NOTHING, mayConsume: sofar.mayConsume };
      const next = this.of(item, skipsSpaces);
      const surelyEmpty = sofar.neverFails & ~sofar.mayConsume;
      sofar = {
        mayConsume: sofar.mayConsume | (sofar.mayBeEmpty & next.mayConsume),
        mayBeEmpty: sofar.mayBeEmpty & next.mayBeEmpty,
        neverFails: surelyEmpty & next.neverFails,
        takesOne: surelyEmpty & next.takesOne,
      };
    }
    return sofar;
  }
}

function mayMatch(opening: Opening): bigint {
  return opening.mayConsume | opening.mayBeEmpty;
}

function ofCharacter(classes: bigint): Opening {
  return { mayConsume: classes, mayBeEmpty: 0n, neverFails: classes & ASCII, takesOne: classes & ASCII };
}

function ofPattern(pattern: RegExp): Opening {
  let classes = bit(NON_ASCII);
  for (let code = 0; code < NON_ASCII; code++) if (pattern.test(String.fromCharCode(code))) classes |= bit(code);
  return ofCharacter(classes);
}

function ofText(text: string, ignoreCase = false): Opening {
  if (text === '') return EMPTY;
  const classOf = (character: string) => bit(Math.min(character.charCodeAt(0), NON_ASCII));
  const upper = text.charAt(0).toUpperCase();
  // Some letters outside ASCII have an ASCII capital.
  const classes = ignoreCase ? classOf(upper) | classOf(upper.toLowerCase()) | bit(NON_ASCII) : classOf(text);
  return text.length === 1 && upper.length === 1 ? ofCharacter(classes) : { ...NOTHING, mayConsume: classes };
}

function ofChoice(first: Opening, second: Opening): Opening {
  return {
    mayConsume: first.mayConsume | (second.mayConsume & ~first.neverFails),
    mayBeEmpty: first.mayBeEmpty | (second.mayBeEmpty & ~first.neverFails),
    neverFails: first.neverFails | second.neverFails,
    takesOne: first.takesOne | (second.takesOne & ~mayMatch(first)),
  };
}
