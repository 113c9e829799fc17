export { planOf } from './plan.js';
export { type Clause, QuerySteps, type StepResult } from './query-steps.js';
export { sqliteSteps } from './sqlite.js';
export type { Mark, StepDialect } from './step.js';
