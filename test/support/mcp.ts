import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { ElicitRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { expect, onTestFinished } from 'vitest';
import { PROGRAM, scratchFolder } from './cli.js';

/** How a client starts the real server. */
export function serverIn(folder = scratchFolder(), args = []) {
  return { command: process.execPath, args: [PROGRAM, 'mcp', ...args], env: { CLAUSEWISE_HOME: folder }, cwd: folder };
}

/** The official client, in its version 1, on the real server. With `elicit`, it has that capability. */
export async function connect({ elicit, args = [], folder = scratchFolder() } = {}) {
  const client = new Client({ name: 'test', version: '1' }, { capabilities: elicit ? { elicitation: {} } : {} });
  if (elicit) client.setRequestHandler(ElicitRequestSchema, ({ params }) => elicit(params));
  await client.connect(new StdioClientTransport(serverIn(folder, args)));
  onTestFinished(() => client.close());
  const call = async (name, input) => {
    const { structuredContent, content, isError } = await client.callTool({ name, arguments: input });
    expect(Buffer.byteLength(content[0].text)).toBeLessThanOrEqual(40_000);
    if (!structuredContent) return { error: isError && content[0].text };
    expect(JSON.parse(content[0].text)).toEqual(structuredContent);
    return structuredContent;
  };
  return { client, call };
}
