// A thread of the database process. The main thread cannot notice anything while a query runs, so this one waits for
// the pipe from the parent to close, which it does however the parent ends.
import { rmSync } from 'node:fs';
import { Socket } from 'node:net';
import { workerData } from 'node:worker_threads';

const temporaryFolder: string | undefined = workerData;

function end(): void {
  try {
    if (temporaryFolder) rmSync(temporaryFolder, { recursive: true, force: true });
  } finally {
    process.kill(process.pid, 'SIGKILL');
  }
}

new Socket({ fd: 0, readable: true, writable: false }).on('error', end).on('close', end).resume();
