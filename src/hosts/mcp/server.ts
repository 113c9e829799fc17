import { PassThrough } from 'node:stream';
import { type CallToolResult, McpServer, ProtocolError, ProtocolErrorCode } from '@modelcontextprotocol/server';
import { StdioServerTransport, serveStdio } from '@modelcontextprotocol/server/stdio';
import { printError } from '../io/console.js';
import { askerOf } from './asking.js';
import { Pages } from './pages.js';
import { sqlTools } from './sql-tools.js';
import { text } from './text.js';
import { wizardTools } from './wizard-tools.js';

/** Far more than any tool takes, so that too long a text gets that tool's error, and does not end the connection. */
const LONGEST_MESSAGE = 64 * 2 ** 20;
/** In characters. An error may quote an input of any length. */
const LONGEST_ERROR = 4000;

class StandardStreams extends StdioServerTransport {
  constructor() {
    // The SDK would drop the calls that it has read once its input ended, so it is not told.
    super(process.stdin.pipe(new PassThrough(), { end: false }), process.stdout, { maxBufferSize: LONGEST_MESSAGE });
  }

  override async close(): Promise<void> {
    await super.close();
    process.stdin.destroy();
  }
}

export function serve({ version, timeoutMs }: { version: string; timeoutMs: number }): void {
  const pages = new Pages();
  const tools = [...wizardTools(), ...sqlTools(), pages.tool];
  const disconnection = new AbortController();
  process.stdin.on('end', () => disconnection.abort());

  const newServer = () => {
    // The handlers are our own, since those of `McpServer` put no bound on their errors.
    const { server } = new McpServer({ name: 'clausewise', version }, { instructions: text('detail.instructions') });
    server.registerCapabilities({ tools: {} });
    server.setRequestHandler('tools/list', () => ({ tools: tools.map((tool) => tool.listing()) }));
    server.setRequestHandler('tools/call', async ({ params: { name, arguments: input = {} } }, context) => {
      const tool = tools.find((one) => one.name === name);
      if (!tool) throw new ProtocolError(ProtocolErrorCode.InvalidParams, brief(text('message.mcp.no_tool', { name })));
      const asker = askerOf(server, context, { timeoutMs, disconnection: disconnection.signal });
      try {
        const outcome = await tool.call(input, asker);
        return 'resultType' in outcome ? outcome : resultOf(pages.first(outcome.data), outcome.isError);
      } catch (error) {
        const message = error instanceof Error ? error.message : String(error);
        return { content: [{ type: 'text', text: brief(message) }], isError: true };
      }
    });
    return server;
  };
  const onerror = ({ message }: Error) => printError(text('cli.mcp.failed', { reason: brief(message) }));
  serveStdio(newServer, { transport: new StandardStreams(), onerror });
}

/** A client that knows no structured content gets the same data as text. */
function resultOf(data: Record<string, unknown>, isError = false): CallToolResult {
  return {
    content: [{ type: 'text', text: JSON.stringify(data) }],
    structuredContent: data,
    ...(isError && { isError }),
  };
}

/** The middle goes, since the advice in a message is at its end. */
function brief(message: string): string {
  if (message.length <= LONGEST_ERROR) return message;
  return Buffer.from(`${message.slice(0, LONGEST_ERROR / 2)}…${message.slice(-LONGEST_ERROR / 2)}`).toString();
}
