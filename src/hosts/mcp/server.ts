import { Transform } from 'node:stream';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { printError } from '../io/console.js';
import { Runs } from './runs.js';
import { addSqlTools } from './sql-tools.js';
import { text } from './tools.js';
import { addWizardTools } from './wizard-tools.js';

/** Far more than any tool takes, so that too long a text gets that tool's error, and does not end the connection. */
const LONGEST_MESSAGE = 64 * 2 ** 20;
const LINE_FEED = 0x0a;

export async function serve({ version, timeoutMs }: { version: string; timeoutMs: number }): Promise<void> {
  const server = new McpServer({ name: 'clausewise', version }, { instructions: text('detail.instructions') });
  const input = process.stdin.pipe(wholeLines());
  // Calls that have been read are still answered, but nobody is left to ask.
  const disconnection = new AbortController();
  input.on('end', () => disconnection.abort());

  addWizardTools(server, new Runs(server.server, timeoutMs, disconnection.signal));
  addSqlTools(server);
  server.server.onerror = ({ message: reason }) => printError(text('cli.mcp.failed', { reason }));
  server.server.onclose = () => process.stdin.destroy();
  await server.connect(new StdioServerTransport(input, process.stdout, { maxBufferSize: LONGEST_MESSAGE }));
}

/** The SDK copies all that it holds at each chunk, which for a long message takes quadratic time. */
function wholeLines(): Transform {
  let held: Buffer[] = [];
  let size = 0;
  return new Transform({
    transform(chunk: Buffer, _, done) {
      held.push(chunk);
      size += chunk.length;
      if (chunk.includes(LINE_FEED) || size > LONGEST_MESSAGE) {
        this.push(Buffer.concat(held));
        [held, size] = [[], 0];
      }
      done();
    },
  });
}
