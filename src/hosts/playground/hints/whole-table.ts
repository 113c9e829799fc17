import type { Applied, Interpretation } from '../../../data-hints/index.js';
import type { Source } from './source.js';

export interface Request {
  source: Source;
  interpretation: Interpretation;
  /** How many rows and misfits to send back. */
  kept: { rows: number; misfits: number };
}

/** The result of applying the hints to all the rows. */
export interface WholeTable {
  start: Applied;
  counts: { rows: number; misfits: number; misfitRows: number };
  csv: string;
}

export type Outcome = WholeTable | { failure: string };

/** Goes through all the rows in a worker, since a large file would hold up typing. */
export class TableChecker {
  private worker: Worker | undefined;
  private abandon: (() => void) | undefined;

  /** Gives `undefined` if it is stopped, as the next check does. */
  check(request: Request): Promise<Outcome | undefined> {
    this.stop();
    this.worker ??= new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    const { worker } = this;
    return new Promise((resolve) => {
      this.abandon = () => resolve(undefined);
      worker.onmessage = ({ data }: MessageEvent<Outcome>) => {
        this.abandon = undefined;
        resolve(data);
      };
      worker.onerror = ({ message, type }) => {
        resolve({ failure: message ?? type });
        this.stop();
      };
      worker.postMessage(request);
    });
  }

  stop(): void {
    if (!this.abandon) return;
    this.abandon();
    this.worker?.terminate();
    this.abandon = this.worker = undefined;
  }
}
