import { z } from 'zod';
import { DIALECTS, Lines } from '../../workbench/index.js';
import type { Documents } from './documents.js';
import { text } from './text.js';
import { LONGEST_TEXT, type Tool, toolOf } from './tools.js';

const annotations = { readOnlyHint: true, openWorldHint: false };

const source = {
  text: z.string().max(LONGEST_TEXT).describe(text('detail.input.text')),
  path: z.string().max(4096).optional().describe(text('detail.input.path')),
  dialect: z.enum(DIALECTS).optional().describe(text('detail.input.dialect')),
  mode: z.enum(['advanced', 'simple']).default('advanced').describe(text('detail.input.mode')),
  schema: z.string().max(LONGEST_TEXT).optional().describe(text('detail.input.schema')),
};
const place = {
  cursor: z.number().int().min(0).optional().describe(text('detail.input.cursor')),
  cursor_after: z.string().optional().describe(text('detail.input.cursor_after')),
};
const limit = (usual: number) =>
  z.number().int().min(1).max(10_000).default(usual).describe(text('detail.input.limit'));

type Source = z.infer<z.ZodObject<typeof source>>;

export function sqlTools(): Tool[] {
  let documents: Promise<Documents> | undefined;
  const open = async (input: Source) => {
    documents ??= import('./documents.js').then(({ Documents }) => new Documents());
    return (await documents).open(input);
  };

  const explain = toolOf('explain', { ...source, ...place }, annotations, async (input) => {
    const { document, problems } = await open(input);
    return { data: { blocks: document().explain(cursorOf(input)), ...problems } };
  });

  const complete = toolOf('complete', { ...source, ...place, limit: limit(50) }, annotations, async (input) => {
    const { document, problems } = await open(input);
    const cursor = cursorOf(input);
    const { from, to, items } = document().complete(cursor);
    const slot = document().slotAt(cursor)?.prose;
    return { data: { from, to, slot, items: items.slice(0, input.limit), total: items.length, ...problems } };
  });

  const check = toolOf('check', { ...source, limit: limit(100) }, annotations, async (input) => {
    const { diagnostics: diagnose, problems } = await open(input);
    const found = diagnose();
    const lines = new Lines(found.length > 0 ? input.text : '');
    const diagnostics = found.slice(0, input.limit).map((one) => ({ ...lines.placeOf(one.from), ...one }));
    const errors = found.filter(({ severity }) => severity === 'error').length;
    return { data: { diagnostics, errors, total: found.length, ...problems } };
  });
  return [explain, complete, check];
}

function cursorOf({ text: sql, cursor, cursor_after: after }: Source & z.infer<z.ZodObject<typeof place>>): number {
  if (after === undefined) {
    if (cursor !== undefined && cursor > sql.length)
      throw new Error(text('message.mcp.past_end', { cursor, length: sql.length }));
    return cursor ?? sql.length;
  }
  if (cursor !== undefined) throw new Error(text('message.mcp.two_cursors'));
  if (!sql.includes(after)) throw new Error(text('message.mcp.not_found', { after: JSON.stringify(after) }));
  return sql.indexOf(after) + after.length;
}
