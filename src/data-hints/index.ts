export { type Applied, applyHints } from './apply.js';
export type { Confidence } from './confidence.js';
export type { Hint } from './hint.js';
export { type DataHintOptions, dataHints } from './language.js';
export { askModel, type Consultation, type Model } from './model.js';
export { DataError, type Problem } from './problem.js';
export { buildPrompt, type PromptOptions } from './prompt.js';
export {
  type Inherited,
  type InheritedReading,
  type InheritOptions,
  inheritHints,
  type SourceHint,
} from './reading/inherit.js';
export { type Interpretation, interpret, type Reading } from './reading/interpret.js';
export { describeOrigin, type Origin } from './reading/precedence.js';
export type { InterpretOptions } from './reading/reader.js';
export type { Field } from './rows/converter.js';
export { type Misfit, Plan } from './rows/plan.js';
export type { Column } from './sample/columns.js';
export { CsvRows, type Row } from './sample/csv.js';
export { type PathRow, type PathSample, pathRows, type Segment, sampleFromPaths } from './sample/paths.js';
export type { Sample } from './sample/sample.js';
export { type CsvOptions, SAMPLE_ROWS, sampleFromCsv, type TableSample } from './sample/table.js';
export { type Entity, formatHint } from './syntax.js';
export { builtInTemplates, type Template, type Templates, WIZARDS, type Wizard } from './templates.js';
export type { Value, ValueType } from './values/types.js';
