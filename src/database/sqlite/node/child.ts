// The process that holds the connection. A query cannot be interrupted, but a process can be killed.
import { Worker } from 'node:worker_threads';
import { answer, type Request } from '../../rpc.js';
import type { SessionState } from '../session.js';
import { type ChildReply, sentState } from './child-reply.js';
import { FileService } from './service.js';

const [temporaryFolder] = process.argv.slice(2);
new Worker(new URL('watchdog.js', import.meta.url), { workerData: temporaryFolder });

const service = new FileService();
let last: SessionState | undefined;

process.on('message', async (request: Request) => {
  const answered = await answer(service, request);
  const state = service.session?.state;
  const reply: ChildReply = { ...answered, status: service.status, state: state && sentState(state, last) };
  last = state;
  // If the parent has gone, the reply is lost and the watchdog clears up.
  process.send?.(reply, undefined, {}, () => {});
});
