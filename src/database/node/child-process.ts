import {
  type ForkOptions,
  fork,
  type ChildProcess as Process,
  type Serializable,
  type SpawnOptions,
} from 'node:child_process';
import type { Socket } from 'node:net';
import { isWindows } from './temporary-folder.js';

/** A process that holds a database, and answers one message at a time. */
export class ChildProcess {
  hasEnded = false;
  private readonly child: Process;
  private readonly ended: Promise<void>;
  private settle: ((reply?: unknown) => void) | undefined = undefined;

  constructor(module: URL, args: readonly string[]) {
    // `fork` passes `windowsHide` on to `spawn`, though its own type lacks it.
    const options: ForkOptions & SpawnOptions = {
      // Its standard input is the pipe that its watchdog reads.
      stdio: ['pipe', 'ignore', 'ignore', 'ipc'],
      serialization: 'advanced',
      execArgv: [],
      // In a group of its own, it does not get the signals that the terminal sends.
      // Windows would give it a console window for that. There, a hidden console of its own does the same job.
      detached: !isWindows,
      windowsHide: true,
    };
    this.child = fork(module, args, options);
    this.ended = new Promise((resolve) => this.child.once('exit', resolve).on('error', resolve)).then(() => {
      this.hasEnded = true;
      this.settle?.();
    });
    this.child.on('message', (reply) => this.settle?.(reply));
    (this.child.stdin as Socket | null)?.on('error', () => {}).unref();
  }

  /** Sends the `request`, if there is one, and gives the next message. There is none if the process ends first. */
  async next<Reply>(request?: Serializable): Promise<Reply | undefined> {
    this.keepAlive(true);
    const reply = await new Promise((resolve) => {
      this.settle = resolve;
      // A send fails only if the process has ended, which `ended` reports.
      if (request !== undefined) this.child.send(request, () => {});
    });
    if (reply) this.keepAlive(false);
    return reply as Reply | undefined;
  }

  tellWatchdog(line: string): void {
    this.child.stdin?.write(`${line}\n`);
  }

  async end(): Promise<void> {
    // A reply that is already on its way must not hide that the connection is lost.
    this.child.removeAllListeners('message');
    this.keepAlive(true);
    this.child.kill('SIGKILL');
    await this.ended;
  }

  /** An idle database does not keep its program from ending. */
  private keepAlive(isBusy: boolean): void {
    for (const handle of [this.child, this.child.channel]) handle?.[isBusy ? 'ref' : 'unref']();
  }
}
