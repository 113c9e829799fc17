import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import { strings as defaults, type Placeholders } from '../../generated/mcp-strings.js';
import type { Strings } from '../../index.js';
import { textsOf } from '../../workbench/index.js';

export const mcpText = (strings: Strings | undefined) => textsOf<Placeholders>(defaults, strings);
export type McpText = ReturnType<typeof mcpText>;

/** The longest text that a tool takes, in characters. */
export const LONGEST_TEXT = 5_000_000;

/** A client that knows no structured content gets the same data as text. What a tool throws becomes an error result. */
export function resultOf(data: Record<string, unknown>, isError = false): CallToolResult {
  return {
    content: [{ type: 'text', text: JSON.stringify(data) }],
    structuredContent: data,
    ...(isError && { isError }),
  };
}

/** Refuses a file's name in place of its text, which would otherwise pass for an empty table or schema. */
export function refuseFileName(field: string, given: string, text: McpText): void {
  const name = given.trim();
  if (name.length < 4096 && /^[^\n,;(]*\.(?:csv|tsv|txt|sql|db|sqlite3?)$|^[/\\~][^\s,;*]+$/i.test(name))
    throw new Error(text('message.mcp.file_name', { field, name }));
}
