// A thread of PGlite's process, whose main thread cannot notice anything while a statement runs. Each line from the
// parent cancels an exchange.
import { createInterface } from 'node:readline';
import { workerData } from 'node:worker_threads';
import { parentPipe } from '../../node/parent-pipe.js';

/** Only the inspector can run code in a thread that is busy. This opens no port. A build without it cannot cancel. */
async function cancel(number: number): Promise<void> {
  const session = new (await import('node:inspector')).Session();
  session.connectToMainThread();
  session.post('Runtime.evaluate', { expression: `cancelExchange(${number})` }, () => session.disconnect());
}

createInterface({ input: parentPipe(workerData) }).on('line', (line) => cancel(Number(line)).catch(() => {}));
