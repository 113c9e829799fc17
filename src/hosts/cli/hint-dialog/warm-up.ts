import { type HintSession, statusOf } from '../../../workbench/hints/index.js';

const HINTS = {
  paths: 'the last folder is the client and the file name is a string; segment(-1) : string; skip "^#"',
  table: 'rename column 1 to key and make it text; ignore the rows ending in x; column(1) : string; missing "-"',
};
const LONGEST_MS = 1500;

/**
 * The first keys of a hint take three to five times as long while the code that reads it is not yet compiled. So while
 * the user reads the screen, this reads sample hints, one key in each turn of the event loop. It returns its stop function.
 */
export function warmUp(session: HintSession): () => void {
  const prefixes = HINTS[session.sample.kind]
    .split('; ')
    .flatMap((hint) => [...hint].map((_, index) => hint.slice(0, index + 1)));
  const end = performance.now() + LONGEST_MS;
  const next = () => {
    const prefix = prefixes.pop();
    if (prefix === undefined || performance.now() > end) return;
    statusOf(prefix, session, 'typing');
    turn = setImmediate(next);
  };
  let turn = setImmediate(next);
  return () => clearImmediate(turn);
}
