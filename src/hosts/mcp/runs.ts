import {
  ClarificationManager,
  createElicitationContext,
  handleElicitationResponse,
  responseFromText,
} from '../../clarify/index.js';
import type { Sample, Wizard } from '../../data-hints/index.js';
import { HintSession } from '../../workbench/hints/index.js';
import { printError } from '../io/console.js';
import { strings } from '../io/program-strings.js';
import { SavedHints } from '../io/saved-hints.js';
import { type Asker, elicit } from './asking.js';
import { reportOf } from './report.js';
import { text } from './text.js';
import type { Outcome } from './tools.js';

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

const SESSION_MINUTES = 30;
/** The most characters that the waiting runs may have been given. Each takes several times that in memory. */
const MOST_WAITING = 20_000_000;

/** Takes each run of a wizard through its questions to a verdict. One that waits for a later call is kept by an id. */
export class Runs {
  private readonly waiting = new ClarificationManager<Run>({ ttlMs: SESSION_MINUTES * 60_000 });
  /** By id, oldest first. */
  private readonly sizes = new Map<string, number>();
  private readonly store = new SavedHints(printError);

  constructor() {
    process.once('exit', () => this.store.close());
  }

  async start(request: Request, asker: Asker | undefined): Promise<Outcome> {
    const { wizard, sample, hints, source } = request;
    const warnings: string[] = [];
    const inheritance = await this.storeWith(warnings).inheritance(hints, source, true);
    return this.advance({ ...request, session: new HintSession(wizard, sample, hints, inheritance) }, asker, warnings);
  }

  /** A bad answer is refused, and leaves the session open. Questions that are left over come back in a new one. */
  async answer(id: string, answers: Record<string, string | number>, asker: Asker | undefined): Promise<Outcome> {
    const run = this.runOf(id);
    const { questions } = run.session.result;
    if (questions.length === 0) throw new Error(text('message.mcp.no_questions'));
    const responses = Object.entries(answers).map(([questionId, typed]) => {
      const question = questions.find((one) => one.id === questionId);
      return question ? responseFromText(question, String(typed)) : { questionId };
    });
    run.session.answer(handleElicitationResponse(createElicitationContext(questions), responses, strings));
    this.waiting.cancel(id);
    // A call that has ended its session cannot be made again.
    return this.advance(run, asker?.repeatsCall ? undefined : asker, []);
  }

  async recordVerdict(id: string, isApproved: boolean): Promise<Outcome> {
    const { session } = this.runOf(id);
    if (isApproved && !session.isSound) throw new Error(text('message.mcp.open_questions'));
    this.waiting.cancel(id);
    const warnings: string[] = [];
    const saved = await this.storeWith(warnings).record(isApproved ? 'approve' : 'reject', session.result, session);
    const { structured } = session.result;
    return { data: { status: isApproved ? 'approved' : 'rejected', saved, structured, warnings } };
  }

  private async advance(run: Run, asker: Asker | undefined, warnings: string[]): Promise<Outcome> {
    const { session, autoApprove } = run;
    const store = this.storeWith(warnings);
    const unanswered = await elicit(session, asker);
    if (typeof unanswered === 'object') return unanswered;
    const report = { ...reportOf(session, run), suggestions: await store.suggestions(session) };
    const status = unanswered ?? (session.isSound ? 'pending_approval' : 'invalid');
    if (status === 'pending_approval' && autoApprove) {
      const saved = await store.record('approve', session.result, session);
      return { data: { status: 'approved', saved, ...report, warnings: [...new Set(warnings)] } };
    }
    const waits = status !== 'declined' && status !== 'invalid';
    const resumable = waits && { session_id: this.keep(run) };
    const next = text(`detail.next.${status}`);
    const data = { status, ...resumable, next, ...report, warnings: [...new Set(warnings)] };
    return { data, isError: status === 'invalid' };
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
