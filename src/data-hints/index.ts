export { type Applied, applyHints } from './apply.js';
export type { Column } from './columns.js';
export type { Confidence } from './confidence.js';
export type { Field } from './converter.js';
export { CsvRows, type Row } from './csv.js';
export type { Hint } from './hint.js';
export {
  type Inherited,
  type InheritedReading,
  type InheritOptions,
  inheritHints,
  type SourceHint,
} from './inherit.js';
export { type Interpretation, interpret, type Reading } from './interpret.js';
export { type DataHintOptions, dataHints } from './language.js';
export { askModel, type Consultation, type Model } from './model.js';
export { describeOrigin, type Origin } from './origin.js';
export { type PathRow, type PathSample, pathRows, type Segment, sampleFromPaths } from './paths.js';
export { type Misfit, Plan } from './plan.js';
export { DataError, type Problem } from './problem.js';
export { buildPrompt, type PromptOptions } from './prompt.js';
export type { InterpretOptions } from './reading.js';
export type { Sample } from './sample.js';
export { type Entity, formatHint } from './syntax.js';
export { type CsvOptions, SAMPLE_ROWS, sampleFromCsv, type TableSample } from './table.js';
export { builtInTemplates, type Template, type Templates, WIZARDS, type Wizard } from './templates.js';
export type { Value, ValueType } from './values.js';
