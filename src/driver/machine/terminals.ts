import type { Expression } from '../rule-table.js';

export const FAIL = -1;

/** Gives the offset at which its match ends, or `FAIL`. */
export type Test = (text: string, at: number) => number;

export type Terminal = Extract<Expression, { op: 'text' | 'range' | 'unicode' | 'any' | 'end' }>;

const tests = new WeakMap<Terminal, Test>();

export function testOf(terminal: Terminal): Test {
  const test = tests.get(terminal) ?? makeTest(terminal);
  tests.set(terminal, test);
  return test;
}

function makeTest(terminal: Terminal): Test {
  switch (terminal.op) {
    case 'text': {
      const wanted = terminal.text;
      if (terminal.ignoreCase) return inAnyCase(wanted);
      return (text, at) => (text.startsWith(wanted, at) ? at + wanted.length : FAIL);
    }
    case 'range': {
      const isInside = (code: number) => terminal.from <= code && code <= terminal.to;
      // As in Ohm, a range that needs no surrogates compares UTF-16 units.
      if (Math.max(terminal.from, terminal.to) > 0xffff) return codePoint(isInside);
      return (text, at) => (isInside(text.charCodeAt(at)) ? at + 1 : FAIL);
    }
    case 'unicode': {
      const pattern = new RegExp(terminal.pattern, 'u');
      return codePoint((code) => pattern.test(String.fromCodePoint(code)));
    }
    case 'any':
      return codePoint(() => true);
    case 'end':
      return (text, at) => (at >= text.length ? at : FAIL);
  }
}

function inAnyCase(wanted: string): Test {
  const capitals = wanted.split('').map((unit) => unit.toUpperCase());
  const codes = capitals.map((capital) => (capital.length === 1 ? capital.charCodeAt(0) : -1));
  return (text, at) => {
    if (at + codes.length > text.length) return FAIL;
    for (let index = 0; index < codes.length; index++) {
      const code = text.charCodeAt(at + index);
      if ((code >= 0x61 && code <= 0x7a ? code - 0x20 : code) === codes[index]) continue;
      if (code < 0x80 || text.charAt(at + index).toUpperCase() !== capitals[index]) return FAIL;
    }
    return at + codes.length;
  };
}

function codePoint(accepts: (code: number) => boolean): Test {
  return (text, at) => {
    const code = text.codePointAt(at);
    if (code === undefined || !accepts(code)) return FAIL;
    return at + (code > 0xffff ? 2 : 1);
  };
}
