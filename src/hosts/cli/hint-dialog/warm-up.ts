import { type HintSession, statusOf } from '../../../workbench/hints/index.js';

const HINTS = {
  paths: 'the last folder is the client and the file name is a string; segment(-1) : string; skip "^#"',
  table: 'rename column 1 to key and make it text; ignore the rows ending in x; column(1) : string; missing "-"',
};
/** In milliseconds. */
const LONGEST = 1500;

/**
 * Reading a hint is many times slower until its code has been compiled. So while a person reads the screen, this types
 * to nobody, one key in each turn of the event loop. It gives the function that stops it.
 */
export function warmUp(session: HintSession): () => void {
  const prefixes = HINTS[session.sample.kind]
    .split('; ')
    .flatMap((hint) => [...hint].map((_, index) => hint.slice(0, index + 1)));
  const end = performance.now() + LONGEST;
  const next = () => {
    const prefix = prefixes.pop();
    if (prefix === undefined || performance.now() > end) return;
    statusOf(prefix, session, 'typing');
    turn = setImmediate(next);
  };
  let turn = setImmediate(next);
  return () => clearImmediate(turn);
}
