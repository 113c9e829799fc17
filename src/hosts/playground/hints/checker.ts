import type { Outcome, Request } from './worker.js';

/** Goes through all the rows in a worker, since a large file would hold up typing. */
export class TableChecker {
  private worker: Worker | undefined;
  private abandon: (() => void) | undefined;

  /** Gives `undefined` if it is stopped. An earlier check must have ended or been stopped. */
  check(request: Request): Promise<Outcome | undefined> {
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
