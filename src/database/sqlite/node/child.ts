// The process that holds the connection. A query cannot be interrupted, but a process can be killed.
import { Worker } from 'node:worker_threads';
import { answer, type Request } from '../../rpc.js';
import type { Change } from '../undo/history.js';
import type { ChildReply } from './child-client.js';
import { FileService } from './service.js';

const [temporaryFolder] = process.argv.slice(2);
new Worker(new URL('watchdog.js', import.meta.url), { workerData: temporaryFolder });

const service = new FileService();
let sent: Change[] = [];

process.on('message', async (request: Request) => {
  const answered = await answer(service, request);
  const state = service.session?.state;
  const changes = state?.changes.map((change) => (sent.includes(change) ? sent.indexOf(change) : change)) ?? [];
  const reply: ChildReply = { ...answered, status: service.status, state: state && { ...state, changes } };
  sent = state?.changes ?? [];
  // If the parent has gone, the reply is lost and the watchdog clears up.
  process.send?.(reply, undefined, {}, () => {});
});
