import type { InputRequiredResult, Tool as ListedTool, ToolAnnotations } from '@modelcontextprotocol/server';
import { z } from 'zod';
import type { Placeholders } from '../../generated/mcp-strings.js';
import type { Asker } from './asking.js';
import { text } from './text.js';

/** The longest text that a tool takes, in characters. */
export const LONGEST_TEXT = 5_000_000;

type ToolName = {
  [Key in keyof Placeholders]: Key extends `detail.tool.${infer Name}` ? Name : never;
}[keyof Placeholders];

/** What a tool gives, or else the questions with which the client is to call it again. What it throws is an error result. */
export type Outcome = { data: Record<string, unknown>; isError?: boolean } | InputRequiredResult;

export interface Tool {
  name: string;
  listing(): ListedTool;
  /** There is no `asker` if the client cannot put questions to its user. */
  call(input: Record<string, unknown>, asker: Asker | undefined): Outcome | Promise<Outcome>;
}

const MOST_ISSUES = 10;

/** A tool that refuses an input which `shape` does not name. */
export function toolOf<Shape extends z.ZodRawShape>(
  name: ToolName,
  shape: Shape,
  annotations: ToolAnnotations,
  run: (input: z.output<z.ZodObject<Shape>>, asker: Asker | undefined) => Outcome | Promise<Outcome>,
): Tool {
  const schema = z.strictObject(shape);
  return {
    name,
    listing() {
      // It reads the same in draft 7, whose validators would refuse it if it named its own draft.
      const { $schema, ...inputSchema } = z.toJSONSchema(schema, { io: 'input' }) as ListedTool['inputSchema'];
      return { name, description: text(`detail.tool.${name}`), inputSchema, annotations };
    },
    call(input, asker) {
      const { data, error } = schema.safeParse(withoutNulls(input));
      if (!error) return run(data, asker);
      const issues = z.prettifyError({ issues: error.issues.slice(0, MOST_ISSUES) });
      throw new Error(text('message.mcp.bad_input', { tool: name, issues }));
    },
  };
}

/** Many clients write null for what they leave out. */
function withoutNulls(input: object): object {
  return Object.fromEntries(Object.entries(input).filter(([, value]) => value !== null));
}

/** Refuses a file's name in place of its text, which would otherwise pass for an empty table or schema. */
export function refuseFileName(field: string, given: string): void {
  const name = given.trim();
  if (name.length < 4096 && /^[^\n,;(]*\.(?:csv|tsv|txt|sql|db|sqlite3?)$|^[/\\~][^\s,;*]+$/i.test(name))
    throw new Error(text('message.mcp.file_name', { field, name }));
}
