import { z } from 'zod';
import { DataError, type Sample, sampleFromCsv, sampleFromPaths, type Wizard } from '../../data-hints/index.js';
import { HINT_OBJECT_TYPES, structuredHints, VALUE_TYPES } from '../../workbench/hints/index.js';
import { textWith } from '../../workbench/index.js';
import { strings } from '../io/program-strings.js';
import type { Asker } from './asking.js';
import { Runs } from './runs.js';
import { text } from './text.js';
import { LONGEST_TEXT, refuseFileName, type Tool, toolOf } from './tools.js';

/** These tools write nothing but the history of hints. */
const annotations = { destructiveHint: false, openWorldHint: false };

const scalar = z.union([z.string(), z.number()]);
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

export function wizardTools(): Tool[] {
  const runs = new Runs();
  const label = z.string().optional().describe(text('detail.input.label'));
  const sessionId = z.string().describe(text('detail.input.session_id'));
  const start = (wizard: Wizard, sample: Sample, input: Common, asker: Asker | undefined) => {
    const hints = [
      ...(input.hint?.trim() ? [input.hint] : []),
      ...structuredHints(input.hints ?? [], sample, textWith(strings)),
    ];
    const { source, auto_approve: autoApprove, rows, label } = input;
    const texts = [input.sample_csv ?? '', ...(input.sample_paths ?? []), ...hints];
    const size = texts.reduce((sum, { length }) => sum + length, 0);
    return runs.start({ wizard, sample, size, hints, source, autoApprove, rows, label }, asker);
  };

  const answers = z.record(z.string(), scalar).describe(text('detail.input.answers'));
  const approved = z.boolean().describe(text('detail.input.approved'));
  return [
    ...(['pathfinder', 'semantic_path'] as const).map((wizard) =>
      toolOf(`wizard_${wizard}`, paths, annotations, (input, asker) =>
        start(wizard, sampleFromPaths(input.sample_paths, { strings }), input, asker),
      ),
    ),
    toolOf('wizard_parser', table, annotations, (input, asker) => start('parser', tableOf(input), input, asker)),
    toolOf('wizard_labeling', { ...table, label }, annotations, (input, asker) =>
      start('labeling', tableOf(input), input, asker),
    ),
    toolOf('answer_questions', { session_id: sessionId, answers }, annotations, (input, asker) =>
      runs.answer(input.session_id, input.answers, asker),
    ),
    toolOf('approve_result', { session_id: sessionId, approved }, annotations, (input) =>
      runs.recordVerdict(input.session_id, input.approved),
    ),
  ];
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
