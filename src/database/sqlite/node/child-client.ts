import { type ChildProcess, fork } from 'node:child_process';
import type { Socket } from 'node:net';
import { IDLE, type Status } from '../../database.js';
import { caller, type Reply } from '../../rpc.js';
import type { SessionState } from '../session.js';
import type { Change } from '../undo/history.js';
import { type Client, type FileService, ProcessEnded } from './service.js';

export interface ChildReply extends Reply {
  status: Status;
  /** A change can be large, so one that was in the last state is sent as its index there. */
  state: (Omit<SessionState, 'changes'> & { changes: (Change | number)[] }) | undefined;
}

/** A service in a child process, so that `end` stops even a running statement. */
export class ChildClient implements Client {
  status = IDLE;
  state: SessionState | undefined;
  private readonly child: ChildProcess;
  private readonly ended: Promise<void>;
  private settle: ((reply?: ChildReply) => void) | undefined;
  private hasEnded = false;

  constructor(temporaryFolder: string | undefined) {
    this.child = fork(new URL('child.js', import.meta.url), temporaryFolder ? [temporaryFolder] : [], {
      // Its standard input is the pipe that the watchdog waits on.
      stdio: ['pipe', 'ignore', 'ignore', 'ipc'],
      serialization: 'advanced',
      execArgv: [],
      // In a group of its own, it does not get the signals that the terminal sends.
      detached: true,
    });
    const exited = new Promise((resolve) => this.child.once('exit', resolve).on('error', resolve));
    this.ended = exited.then(() => {
      this.hasEnded = true;
      this.settle?.();
    });
    this.child.on('message', (reply: ChildReply) => this.settle?.(reply));
    (this.child.stdin as Socket | null)?.unref();
  }

  readonly call = caller<FileService>(async (request) => {
    if (this.hasEnded) throw new ProcessEnded();
    this.keepAlive(true);
    const reply = await new Promise<ChildReply | undefined>((resolve) => {
      this.settle = resolve;
      // A send fails only if the process has ended, which `ended` reports.
      this.child.send(request, () => {});
    });
    if (!reply) throw new ProcessEnded();
    this.keepAlive(false);
    this.status = reply.status;
    const received = (change: Change | number) =>
      typeof change === 'number' ? (this.state?.changes[change] ?? []) : change;
    this.state = reply.state && { ...reply.state, changes: reply.state.changes.flatMap(received) };
    return reply;
  });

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
