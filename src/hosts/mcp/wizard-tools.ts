import type { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { z } from 'zod';
import { DataError, type Sample, sampleFromCsv, sampleFromPaths, type Wizard } from '../../data-hints/index.js';
import { HINT_OBJECT_TYPES, structuredHints, VALUE_TYPES } from '../../workbench/hints/index.js';
import { textWith } from '../../workbench/index.js';
import { strings } from '../io/program-strings.js';
import type { Call, Runs } from './runs.js';
import { LONGEST_TEXT, refuseFileName, text, toolOf } from './tools.js';

/** These tools write nothing but the history of hints. */
const annotations = { destructiveHint: false, openWorldHint: false };

const scalar = z.union([z.string(), z.number()]);
/** Many clients write null for what they leave out. */
const optional = <Schema extends z.ZodType>(schema: Schema) =>
  schema.nullish().transform((value) => value ?? undefined);

const hintObject = z.strictObject({
  type: z.enum(HINT_OBJECT_TYPES).describe(text('detail.input.hints.type', { template: '/study/{subject}/*' })),
  source: optional(scalar).describe(text('detail.input.hints.source')),
  target: optional(z.string()).describe(text('detail.input.hints.target')),
  value: optional(scalar).describe(text('detail.input.hints.value', { types: VALUE_TYPES })),
  columns: optional(z.array(scalar).min(1)).describe(text('detail.input.hints.columns')),
});
const common = {
  hint: z.string().max(LONGEST_TEXT).optional().describe(text('detail.input.hint')),
  hints: z.array(hintObject).max(1000).optional().describe(text('detail.input.hints')),
  source: z.string().optional().describe(text('detail.input.source')),
  auto_approve: z.boolean().default(false).describe(text('detail.input.auto_approve')),
  rows: z.number().int().min(0).max(500).default(10).describe(text('detail.input.rows')),
};
const paths = {
  sample_paths: z.array(z.string().max(4096)).min(1).max(100_000).describe(text('detail.input.sample_paths')),
  ...common,
};
const table = {
  sample_csv: z.string().max(LONGEST_TEXT).describe(text('detail.input.sample_csv')),
  header: z.boolean().optional().describe(text('detail.input.header')),
  decimal_mark: z.enum(['.', ',']).optional().describe(text('detail.input.decimal_mark')),
  ...common,
};

type Common = z.infer<z.ZodObject<typeof common>> & {
  label?: string | undefined;
  sample_csv?: string;
  sample_paths?: string[];
};

export function addWizardTools(server: McpServer, runs: Runs): void {
  const label = z.string().optional().describe(text('detail.input.label'));
  const sessionId = z.string().describe(text('detail.input.session_id'));
  const start = (wizard: Wizard, sample: Sample, input: Common, call: Call) => {
    const hints = [
      ...(input.hint?.trim() ? [input.hint] : []),
      ...structuredHints(input.hints ?? [], sample, textWith(strings)),
    ];
    const { source, auto_approve: autoApprove, rows, label } = input;
    const texts = [input.sample_csv ?? '', ...(input.sample_paths ?? []), ...hints];
    const size = texts.reduce((sum, { length }) => sum + length, 0);
    return runs.start({ wizard, sample, size, hints, source, autoApprove, rows, label }, call);
  };

  for (const wizard of ['pathfinder', 'semantic_path'] as const)
    server.registerTool(`wizard_${wizard}`, toolOf(wizard, paths, annotations), (input, call) =>
      start(wizard, sampleFromPaths(input.sample_paths, { strings }), input, call),
    );
  server.registerTool('wizard_parser', toolOf('parser', table, annotations), (input, call) =>
    start('parser', tableOf(input), input, call),
  );
  server.registerTool('wizard_labeling', toolOf('labeling', { ...table, label }, annotations), (input, call) =>
    start('labeling', tableOf(input), input, call),
  );

  const answers = z.record(z.string(), scalar).describe(text('detail.input.answers'));
  server.registerTool(
    'answer_questions',
    toolOf('answer_questions', { session_id: sessionId, answers }, annotations),
    (input, call) => runs.answer(input.session_id, input.answers, call),
  );

  const approved = z.boolean().describe(text('detail.input.approved'));
  server.registerTool(
    'approve_result',
    toolOf('approve_result', { session_id: sessionId, approved }, annotations),
    (input) => runs.recordVerdict(input.session_id, input.approved),
  );
}

function tableOf(input: z.infer<z.ZodObject<typeof table>>): Sample {
  const { sample_csv: csv, header, decimal_mark: decimalMark } = input;
  const awaitsHints = Boolean(input.hint || input.hints?.length || input.source);
  refuseFileName('sample_csv', csv);
  try {
    return sampleFromCsv(csv, { header, decimalMark, awaitsHints, strings });
  } catch (error) {
    // The library's message names options of the command line.
    if (error instanceof DataError && error.problem.code === 'no_header')
      throw new Error(text('message.mcp.no_header'));
    throw error;
  }
}
