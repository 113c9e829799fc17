import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import { text } from './text.js';

/** In characters. */
export const LONGEST_TEXT = 5_000_000;

/** A client that knows no structured content gets the same data as text. What a tool throws becomes an error result. */
export function resultOf(data: Record<string, unknown>, isError = false): CallToolResult {
  return {
    content: [{ type: 'text', text: JSON.stringify(data) }],
    structuredContent: data,
    ...(isError && { isError }),
  };
}

/** A name would otherwise pass for a table of no rows, or a schema of no tables. */
export function refuseFileName(field: string, given: string): void {
  const name = given.trim();
  if (name.length < 4096 && /^[^\n,;(]*\.(?:csv|tsv|txt|sql|db|sqlite3?)$|^[/\\~][^\s,;*]+$/i.test(name))
    throw new Error(text('message.mcp.file_name', { field, name }));
}
