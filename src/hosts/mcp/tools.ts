import type { CallToolResult, ToolAnnotations } from '@modelcontextprotocol/sdk/types.js';
import { z } from 'zod';
import { strings as defaults, type Placeholders } from '../../generated/mcp-strings.js';
import { textsOf } from '../../workbench/index.js';
import { strings } from '../io/program-strings.js';

export const text = textsOf<Placeholders>(defaults, strings);

/** The longest text that a tool takes, in characters. */
export const LONGEST_TEXT = 5_000_000;

type ToolName = {
  [Key in keyof Placeholders]: Key extends `detail.tool.${infer Name}` ? Name : never;
}[keyof Placeholders];

/** What a tool is registered with. It refuses an input that `shape` does not name. */
export function toolOf<Shape extends z.ZodRawShape>(name: ToolName, shape: Shape, annotations: ToolAnnotations) {
  return { description: text(`detail.tool.${name}`), inputSchema: z.strictObject(shape), annotations };
}

/** A client that knows no structured content gets the same data as text. What a tool throws becomes an error result. */
export function resultOf(data: Record<string, unknown>, isError = false): CallToolResult {
  return {
    content: [{ type: 'text', text: JSON.stringify(data) }],
    structuredContent: data,
    ...(isError && { isError }),
  };
}

/** Refuses a file's name in place of its text, which would otherwise pass for an empty table or schema. */
export function refuseFileName(field: string, given: string): void {
  const name = given.trim();
  if (name.length < 4096 && /^[^\n,;(]*\.(?:csv|tsv|txt|sql|db|sqlite3?)$|^[/\\~][^\s,;*]+$/i.test(name))
    throw new Error(text('message.mcp.file_name', { field, name }));
}
