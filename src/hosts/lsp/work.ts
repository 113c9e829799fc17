import { setTimeout } from 'node:timers/promises';
import type { Document } from '../../index.js';
import { newSlice } from '../../workbench/index.js';

/** Long work, which yields wherever it can be interrupted. */
export type Work<Result = void> = Generator<void, Result>;

/** Does work in slices, with other messages read in between. After each pause, `confirm` throws if it is to stop. */
export function inSlices<Result>(work: Work<Result>, confirm: () => void): Result | Promise<Result> {
  const isOver = newSlice();
  do {
    const { done, value } = work.next();
    if (done) return value;
  } while (!isOver());
  return setTimeout().then(() => {
    confirm();
    return inSlices(work, confirm);
  });
}

/** Checks the document, or reads as much of it as questions at `cursor` need. */
export function* checking(document: Document, cursor?: number): Work {
  while (!document.checkUntil(newSlice(), cursor)) yield;
}
