import { type Alternative, Dispatch } from './dispatch.js';
import type { Memos } from './memo.js';
import type { Openings } from './openings.js';
import { type Expression, type Rule, type RuleTable, ruleAt } from './rule-table.js';
import { FAIL, type Matcher, type State } from './state.js';

/** A token rule that is open this many times over fails, which keeps the stack safe. */
const DEEPEST_TOKEN = 120;

const LONG_RUN = 1000;

/** `~"]" any`, which takes one character whatever came before it. */
function isAnythingBut(expression: Expression): boolean {
  const [test, taken, more] = expression.op === 'sequence' ? expression.items : [];
  return test?.op === 'not' && test.body.op === 'text' && taken?.op === 'any' && !more;
}

/** Builds the matchers for what is inside a token. They make no nodes and expect nothing. */
export class Scanners {
  private readonly byRule: Matcher[] = [];

  constructor(
    private readonly table: RuleTable,
    private readonly state: State,
    private readonly openings: Openings,
    private readonly memos: Memos,
  ) {}

  build(expression: Expression): Matcher {
    const { state } = this;
    switch (expression.op) {
      case 'text':
        return expression.ignoreCase ? this.textInAnyCase(expression.text) : this.text(expression.text);
      case 'range':
        return this.range(expression.from, expression.to);
      case 'unicode': {
        const pattern = new RegExp(expression.pattern, 'u');
        return this.codePoint((code) => pattern.test(String.fromCodePoint(code)));
      }
      case 'any':
        return this.codePoint(() => true);
      case 'end':
        return (at) => (at >= state.text.length ? at : FAIL);
      case 'sequence':
        return this.sequence(expression.items);
      case 'choice':
        return this.choice(expression);
      case 'optional': {
        const body = this.build(expression.body);
        return (at) => Math.max(at, body(at));
      }
      case 'star':
        return isAnythingBut(expression.body) ? this.until(expression.body) : this.star(expression.body);
      case 'plus':
        return this.sequence([expression.body, { op: 'star', body: expression.body }]);
      case 'not':
      case 'ahead':
        return this.lookahead(expression.body, expression.op === 'ahead');
      case 'lexical':
      case 'nested':
      case 'mark':
        return this.build(expression.body);
      case 'apply':
        return this.rule(expression.rule);
    }
  }

  rule(index: number): Matcher {
    const rule = ruleAt(this.table, index);
    this.byRule[index] ??= rule.recursive ? this.recursiveRule(rule) : this.plainRule(rule);
    return this.byRule[index];
  }

  private plainRule({ body }: Rule): Matcher {
    const match = this.build(body);
    const alternatives = body.op === 'choice' ? body.items : [body];
    const rulesSomethingOut = alternatives.some((item) => item.op === 'sequence' && item.items[0]?.op === 'not');
    return rulesSomethingOut ? this.keepingLast(match) : match;
  }

  /** A name is often tried in several roles in a row, and is costly to tell from a keyword. */
  private keepingLast(match: Matcher): Matcher {
    const { state } = this;
    let run = 0;
    let lastAt = 0;
    let lastEnd = FAIL;
    return (at) => {
      if (at !== lastAt || run !== state.run) {
        lastEnd = match(at);
        lastAt = at;
        run = state.run;
      }
      return lastEnd;
    };
  }

  private recursiveRule({ body }: Rule): Matcher {
    let match: Matcher | undefined;
    let depth = 0;
    return this.memos.remember((at) => {
      if (depth >= DEEPEST_TOKEN) return FAIL;
      match ??= this.build(body);
      depth++;
      try {
        return match(at);
      } finally {
        depth--;
      }
    });
  }

  private text(text: string): Matcher {
    const { state } = this;
    if (text.length !== 1) return (at) => (state.text.startsWith(text, at) ? at + text.length : FAIL);
    const code = text.charCodeAt(0);
    return (at) => (at < state.text.length && state.text.charCodeAt(at) === code ? at + 1 : FAIL);
  }

  private textInAnyCase(text: string): Matcher {
    const { state } = this;
    const capitals = text.split('').map((unit) => unit.toUpperCase());
    const codes = capitals.map((capital) => (capital.length === 1 ? capital.charCodeAt(0) : -1));
    return (at) => {
      const source = state.text;
      if (at + codes.length > source.length) return FAIL;
      for (let index = 0; index < codes.length; index++) {
        const code = source.charCodeAt(at + index);
        if ((code >= 0x61 && code <= 0x7a ? code - 0x20 : code) === codes[index]) continue;
        if (code < 0x80 || source.charAt(at + index).toUpperCase() !== capitals[index]) return FAIL;
      }
      return at + codes.length;
    };
  }

  private range(from: number, to: number): Matcher {
    const { state } = this;
    if (to > 0xffff) return this.codePoint((code) => from <= code && code <= to);
    return (at) => {
      const code = at < state.text.length ? state.text.charCodeAt(at) : -1;
      return from <= code && code <= to ? at + 1 : FAIL;
    };
  }

  private codePoint(accepts: (code: number) => boolean): Matcher {
    const { state } = this;
    return (at) => {
      const code = state.text.codePointAt(at);
      if (code === undefined || !accepts(code)) return FAIL;
      return at + (code > 0xffff ? 2 : 1);
    };
  }

  private sequence(items: Expression[]): Matcher {
    const { state, openings } = this;
    const steps = items.map((item) => ({
      match: this.build(item),
      single: openings.single(item),
      onlyIf: item.op === 'optional' || item.op === 'not' ? openings.possible(item.body, false) : undefined,
    }));
    return (start) => {
      let at = start;
      for (let index = 0; index < steps.length; index++) {
        const { match, single, onlyIf } = steps[index] as (typeof steps)[number];
        const characterClass = state.classAt(at);
        if (onlyIf !== undefined && !onlyIf[characterClass]) continue;
        const end = single[characterClass] ? at + 1 : match(at);
        if (end === FAIL) {
          if (at > state.reach) state.reach = at;
          return FAIL;
        }
        at = end;
      }
      return at;
    };
  }

  private choice(expression: Expression & { items: Expression[] }): Matcher {
    const { state } = this;
    const single = this.openings.single(expression);
    const dispatch = new Dispatch(expression.items, (item) => this.build(item), this.openings, false);
    return (at) => {
      const characterClass = state.classAt(at);
      if (single[characterClass]) return at + 1;
      const allowed = dispatch.allowedBy(characterClass);
      const secondClass = state.secondClassAt(at, characterClass);
      let end = FAIL;
      for (let index = 0; index < allowed.length && end === FAIL; index++) {
        const { match, second } = allowed[index] as Alternative;
        if (second[secondClass]) end = match(at);
      }
      return end;
    };
  }

  private star(body: Expression): Matcher {
    const { state } = this;
    const match = this.build(body);
    const single = this.openings.single(body);
    const possible = this.openings.possible(body, false);
    return (start) => {
      for (let at = start; ; ) {
        let characterClass = state.classAt(at);
        while (single[characterClass]) characterClass = state.classAt(++at);
        const end = possible[characterClass] ? match(at) : FAIL;
        if (end <= at) return at;
        at = end;
      }
    };
  }

  /** Each of many openers that never close would read to the end of the text, if the last long run were not kept. */
  private until(body: Expression): Matcher {
    const { state } = this;
    const match = this.star(body);
    let last = { text: '', from: 0, to: -1 };
    return (at) => {
      if (last.from <= at && at <= last.to && last.text === state.text) return last.to;
      const to = match(at);
      if (to - at > LONG_RUN) last = { text: state.text, from: at, to };
      return to;
    };
  }

  private lookahead(body: Expression, wanted: boolean): Matcher {
    const { state } = this;
    const match = this.build(body);
    const possible = this.openings.possible(body, false);
    return (at) => {
      const end = possible[state.classAt(at)] ? match(at) : FAIL;
      if (end > state.reach) state.reach = end;
      return (end !== FAIL) === wanted ? at : FAIL;
    };
  }
}
