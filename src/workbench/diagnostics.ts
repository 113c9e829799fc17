import type { Diagnostic } from '../index.js';

const UNFINISHED = new Set(['syntax.incomplete', 'syntax.unclosed']);

export const isUnfinished = ({ code }: Pick<Diagnostic, 'code'>) => UNFINISHED.has(code);
export const isSyntaxMistake = (found: Diagnostic) => found.code.startsWith('syntax.') && !isUnfinished(found);
