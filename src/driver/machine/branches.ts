import { CHARACTER_CLASSES } from './classes.js';
import { LEAVING, SEES_TOKENS, SKIPS_SPACES, type State, type Step, step } from './steps.js';

/**
 * Makes the function that plans a try of `inside` from `source`, with `otherwise` as the way back. Classes that lead the
 * same way share their step, so that more of the steps fit in the processor's cache.
 */
export function branchPlanner(source: State, next: State) {
  const known: { first: Step | State; planned: Step }[] = [];
  return (inside: State, otherwise: State | undefined, nextClass: number): Step => {
    const seesAlike = inside.lookMode === source.lookMode && (source.lookMode & SEES_TOKENS) !== 0;
    const entry = seesAlike ? inside.stepFor(nextClass) : undefined;
    // Where the whole branch is one rule, one frame does for both.
    const isOneRule = entry?.next === LEAVING && !entry.otherwise && (entry.op === 'enter' || entry.back === 1);
    const rule = isOneRule && entry.closes !== 'token' ? entry : undefined;
    const afterWord = seesAlike && otherwise ? stateAfterWord(inside, nextClass) : undefined;
    const first = rule ?? inside;
    for (const { first: other, planned } of known)
      if (other === first && planned.otherwise === otherwise && planned.afterWord === afterWord) return planned;

    const { op = 'try', closes = 'nothing', name = '', back = 0 } = rule ?? {};
    const own = { inside: rule?.inside ?? inside, closes, name, back, otherwise, afterWord, next };
    const planned = step(afterWord || (op === 'enter' && otherwise) ? 'branch' : op, own);
    known.push({ first, planned });
    return planned;
  };
}

/** If `start` can only take the word that comes next and must then take more, the state that does so. */
function stateAfterWord(start: State, nextClass: number): State | undefined {
  const lookMode = SKIPS_SPACES | SEES_TOKENS;
  let after: State | undefined;
  for (let state = start; nextClass >= CHARACTER_CLASSES && state.lookMode === lookMode; ) {
    const { op, inside, next } = state.stepFor(nextClass);
    if (next !== LEAVING) after = next;
    if (op === 'word') return after?.lookMode === lookMode ? after : undefined;
    if (op !== 'enter') break;
    state = inside;
  }
  return undefined;
}
