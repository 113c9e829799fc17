import type { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { type CallToolResult, ErrorCode, McpError, type RequestId } from '@modelcontextprotocol/sdk/types.js';
import {
  ClarificationManager,
  createElicitationContext,
  handleElicitationResponse,
  MOST_QUESTIONS,
  type Question,
  responseFromText,
  responsesFromMcp,
  toMcpForm,
} from '../../clarify/index.js';
import type { Sample, Wizard } from '../../data-hints/index.js';
import { HintSession } from '../../workbench/hints/index.js';
import { printError } from '../io/console.js';
import { strings } from '../io/program-strings.js';
import { SavedHints } from '../io/saved-hints.js';
import { reportOf } from './report.js';
import { resultOf, text } from './tools.js';

/** The tool call that is being answered. */
export interface Call {
  signal: AbortSignal;
  requestId: RequestId;
}

interface Request {
  wizard: Wizard;
  sample: Sample;
  /** Of the sample and the hints, in characters. */
  size: number;
  hints: string[];
  source: string | undefined;
  autoApprove: boolean;
  rows: number;
  label: string | undefined;
}

type Run = Request & { session: HintSession };
/** Why questions are still open. */
type Unanswered = 'needs_answers' | 'declined' | 'cancelled' | 'timed_out';

const SESSION_MINUTES = 30;
/** The most characters that the waiting runs may have been given. Each takes several times that in memory. */
const MOST_WAITING = 20_000_000;

/** Takes each run of a wizard through its questions to a verdict. One that waits for a later call is kept by an id. */
export class Runs {
  private readonly waiting = new ClarificationManager<Run>({ ttlMs: SESSION_MINUTES * 60_000 });
  /** By id, oldest first. */
  private readonly sizes = new Map<string, number>();
  private readonly store = new SavedHints(printError);

  constructor(
    private readonly server: Server,
    private readonly timeoutMs: number,
    /** Aborted when the client has gone. */
    private readonly disconnection: AbortSignal,
  ) {
    process.once('exit', () => this.store.close());
  }

  async start(request: Request, call: Call): Promise<CallToolResult> {
    const { wizard, sample, hints, source } = request;
    const warnings: string[] = [];
    const inheritance = await this.storeWith(warnings).inheritance(hints, source, true);
    return this.advance({ ...request, session: new HintSession(wizard, sample, hints, inheritance) }, call, warnings);
  }

  /** A bad answer is refused, and leaves the session open. Questions that are left over come back in a new one. */
  async answer(id: string, answers: Record<string, string | number>, call: Call): Promise<CallToolResult> {
    const run = this.runOf(id);
    const { questions } = run.session.result;
    if (questions.length === 0) throw new Error(text('message.mcp.no_questions'));
    const responses = Object.entries(answers).map(([questionId, typed]) => {
      const question = questions.find((one) => one.id === questionId);
      return question ? responseFromText(question, String(typed)) : { questionId };
    });
    run.session.answer(handleElicitationResponse(createElicitationContext(questions), responses, strings));
    this.waiting.cancel(id);
    return this.advance(run, call, []);
  }

  async recordVerdict(id: string, isApproved: boolean): Promise<CallToolResult> {
    const { session } = this.runOf(id);
    if (isApproved && !session.isSound) throw new Error(text('message.mcp.open_questions'));
    this.waiting.cancel(id);
    const warnings: string[] = [];
    const saved = await this.storeWith(warnings).record(isApproved ? 'approve' : 'reject', session.result, session);
    const { structured } = session.result;
    return resultOf({ status: isApproved ? 'approved' : 'rejected', saved, structured, warnings });
  }

  private async advance(run: Run, call: Call, warnings: string[]): Promise<CallToolResult> {
    const { session, autoApprove } = run;
    const store = this.storeWith(warnings);
    const unanswered = await this.elicit(session, call);
    const report = { ...reportOf(session, run), suggestions: await store.suggestions(session) };
    const status = unanswered ?? (session.isSound ? 'pending_approval' : 'invalid');
    if (status === 'pending_approval' && autoApprove) {
      const saved = await store.record('approve', session.result, session);
      return resultOf({ status: 'approved', saved, ...report, warnings: [...new Set(warnings)] });
    }
    const waits = status !== 'declined' && status !== 'invalid';
    const resumable = waits && { session_id: this.keep(run) };
    const next = text(`detail.next.${status}`);
    return resultOf({ status, ...resumable, next, ...report, warnings: [...new Set(warnings)] }, status === 'invalid');
  }

  /** Asks in rounds, since an answer may raise a further question. All of them share one time limit. */
  private async elicit(session: HintSession, call: Call): Promise<Unanswered | undefined> {
    const deadline = performance.now() + this.timeoutMs;
    while (session.questions.length > 0) {
      if (!this.server.getClientCapabilities()?.elicitation?.form) return 'needs_answers';
      const round = session.result.questions.slice(0, MOST_QUESTIONS);
      const outcome = await this.ask(round, call, deadline - performance.now());
      if (typeof outcome === 'string') return outcome;
      session.answer(outcome);
    }
    return undefined;
  }

  private async ask(round: Question[], call: Call, timeMs: number): Promise<Unanswered | Record<string, unknown>> {
    const signal = AbortSignal.any([call.signal, this.disconnection]);
    const options = { signal, relatedRequestId: call.requestId, timeout: Math.min(Math.max(timeMs, 1), 2 ** 31 - 1) };
    try {
      const result = await this.server.elicitInput(toMcpForm(round, undefined, strings), options);
      if (result.action !== 'accept') return result.action === 'decline' ? 'declined' : 'cancelled';
      const responses = responsesFromMcp(round, result);
      return responses.length > 0
        ? handleElicitationResponse(createElicitationContext(round), responses)
        : 'needs_answers';
    } catch (error) {
      if (signal.aborted) return 'cancelled';
      // A client that fails to ask, or gives an answer that does not fit, can still answer through the tool.
      return error instanceof McpError && error.code === ErrorCode.RequestTimeout ? 'timed_out' : 'needs_answers';
    }
  }

  /** Gives the run's id. The oldest runs make room for it. */
  private keep(run: Run): string {
    const { id } = this.waiting.create(run.session.result.questions, run);
    let total = run.size;
    for (const [older, size] of [...this.sizes].reverse()) {
      if (this.waiting.get(older)) total += size;
      if (total > MOST_WAITING) this.waiting.cancel(older);
      if (!this.waiting.get(older)) this.sizes.delete(older);
    }
    this.sizes.set(id, run.size);
    return id;
  }

  private runOf(id: string): Run {
    const run = this.waiting.get(id)?.data;
    if (!run) throw new Error(text('message.mcp.no_session', { id, minutes: SESSION_MINUTES }));
    return run;
  }

  /** The store, with its warnings collected in `warnings`, since calls overlap and each reports its own. */
  private storeWith(warnings: string[]): SavedHints {
    return this.store.withWarnings((warning) => warnings.push(warning));
  }
}
