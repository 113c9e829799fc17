export { pack as shipping } from '../generated/shipping-pack.js';
export {
  type AskUserQuestionInput,
  fromAskUserQuestion,
  responsesFromAskUserQuestion,
  toAskUserQuestion,
} from './ask-user-question.js';
export {
  createElicitationContext,
  type ElicitationContext,
  handleElicitationResponse,
  MOST_QUESTIONS,
  openQuestions,
} from './context.js';
export { fromMcpForm, type McpForm, type McpResult, responsesFromMcp, toMcpForm } from './mcp.js';
export type { QuestionPack, ResolvedValues, TableColumn } from './pack.js';
export {
  allOptions,
  createQuestion,
  multiGroupRequest,
  type Question,
  type QuestionDraft,
  type QuestionOption,
  selectRequest,
  textRequest,
} from './question.js';
export {
  type QuestionResponse,
  type ResponseDraft,
  ResponseError,
  resolveResponse,
  responseFromText,
} from './response.js';
export { ClarificationManager, type Clock, type ManagerOptions, type Outcome, type Session } from './sessions.js';
export {
  createElicitationQuestion,
  type ElicitationPlan,
  type Flagged,
  needsElicitation,
  planElicitation,
} from './templates.js';
