import type { Strings } from '../catalogue/catalogue.js';
import {
  allOpenQuestions,
  createElicitationContext,
  type ElicitationContext,
  handleElicitationResponse,
} from './context.js';
import type { ResolvedValues } from './pack.js';
import type { Question } from './question.js';
import { type QuestionResponse, type ResponseDraft, ResponseError } from './response.js';
import { text, textIn } from './text.js';

export interface Clock {
  /** In milliseconds. */
  now(): number;
  /** Calls `action` after `delay`, and gives a function that cancels it. Default: a timer of the platform. */
  after?(delay: number, action: () => void): () => void;
}

export interface ManagerOptions {
  /** Default: 100. */
  maxSessions?: number;
  /** How long a session stays open. Default: 5 minutes. */
  ttlMs?: number;
  clock?: Clock;
  strings?: Strings | undefined;
}

export type Outcome =
  | { status: 'completed'; values: ResolvedValues; responses: Record<string, QuestionResponse> }
  | { status: 'cancelled' | 'expired' | 'evicted' };

export interface Session<Data = unknown> {
  readonly id: string;
  readonly context: ElicitationContext;
  /** Whatever the host needs in order to resume. */
  readonly data: Data | undefined;
  readonly createdAt: number;
  readonly expiresAt: number;
  /** How the session ends. It never rejects. */
  readonly outcome: Promise<Outcome>;
}

interface OpenSession<Data> {
  session: Session<Data>;
  resolve(outcome: Outcome): void;
  stopTimer?(): void;
}

const SYSTEM_CLOCK: Clock = { now: () => Date.now() };
/** Platforms fire a timer with a longer delay at once. */
const LONGEST_DELAY = 2 ** 31 - 1;

function backgroundTimer(delay: number, action: () => void): () => void {
  const timer = setTimeout(action, Math.min(delay, LONGEST_DELAY));
  // Browsers have no `unref`, and no need of it.
  timer.unref?.();
  return () => clearTimeout(timer);
}

/** Keeps open questions until their answers arrive. Only the call that ends a session gives `true`. */
export class ClarificationManager<Data = unknown> {
  private readonly options: Required<ManagerOptions>;
  /** The open sessions, oldest first. */
  private readonly open = new Map<string, OpenSession<Data>>();
  /** The outcomes of the last `maxSessions` sessions to end, for a `waitFor` that comes after the end. */
  private readonly ended = new Map<string, Outcome>();

  constructor({ maxSessions = 100, ttlMs = 5 * 60_000, clock = SYSTEM_CLOCK, strings }: ManagerOptions = {}) {
    for (const [name, value] of Object.entries({ maxSessions, ttlMs }))
      if (!(value > 0)) throw new RangeError(text('message.session.bad_limit', { name, value }));
    this.options = { maxSessions, ttlMs, clock, strings };
  }

  /** How many sessions are open. */
  get size(): number {
    this.cleanUp();
    return this.open.size;
  }

  /** When the manager is full, the oldest session is evicted. */
  create(questions: readonly Question[], data?: Data): Session<Data> {
    const { maxSessions, ttlMs, clock } = this.options;
    const context = createElicitationContext(questions);
    if (this.open.size >= maxSessions && this.size >= maxSessions) this.end(firstKey(this.open), { status: 'evicted' });

    let resolve!: OpenSession<Data>['resolve'];
    const outcome = new Promise<Outcome>((own) => {
      resolve = own;
    });
    const createdAt = clock.now();
    const session = { id: crypto.randomUUID(), context, data, createdAt, expiresAt: createdAt + ttlMs, outcome };
    this.open.set(session.id, { session, resolve });
    this.watch(session.id);
    return session;
  }

  /** The session, if it is still open. */
  get(id: string): Session<Data> | undefined {
    const session = this.open.get(id)?.session;
    if (!session || this.options.clock.now() < session.expiresAt) return session;
    this.end(id, { status: 'expired' });
    return undefined;
  }

  /** The time that a session has left, which is zero once it has ended. */
  remainingMs(id: string): number {
    const session = this.get(id);
    return session ? Math.max(session.expiresAt - this.options.clock.now(), 0) : 0;
  }

  /**
   * Ends a session with its answers. A bad response throws a `ResponseError`, and so does a required question that is
   * left over; the session then stays open, and in the second case keeps the responses.
   */
  complete(id: string, responses: ResponseDraft | readonly ResponseDraft[] = []): boolean {
    const context = this.get(id)?.context;
    if (!context) return false;
    const { clock, strings } = this.options;
    const timestamp = clock.now();
    const stamped = [responses].flat().map((response) => ({ timestamp, ...response }));
    const values = handleElicitationResponse(context, stamped, strings);
    const left = allOpenQuestions(context).find(({ required }) => required);
    if (left) throw new ResponseError(left.id, textIn(strings)('message.response.unanswered', { question: left.id }));
    return this.end(id, { status: 'completed', values, responses: context.responses });
  }

  cancel(id: string): boolean {
    return this.get(id) !== undefined && this.end(id, { status: 'cancelled' });
  }

  /** Ends a session now, as if its time had run out. */
  expire(id: string): boolean {
    return this.get(id) !== undefined && this.end(id, { status: 'expired' });
  }

  /** Ends the sessions whose time has run out, and gives their number. */
  cleanUp(): number {
    return [...this.open.keys()].filter((id) => !this.get(id)).length;
  }

  /** How a session ends, or how it ended. */
  async waitFor(id: string): Promise<Outcome> {
    const outcome = this.get(id)?.outcome ?? this.ended.get(id);
    if (!outcome) throw new RangeError(text('message.session.unknown', { id }));
    return outcome;
  }

  /** Checks for expiry by a timer, and again if the clock then says that time is left. */
  private watch(id: string): void {
    const remaining = this.remainingMs(id);
    const entry = this.open.get(id);
    const look = () => this.watch(id);
    if (entry) entry.stopTimer = this.options.clock.after?.(remaining, look) ?? backgroundTimer(remaining, look);
  }

  private end(id: string, outcome: Outcome): boolean {
    const entry = this.open.get(id);
    if (!entry) return false;
    this.open.delete(id);
    this.ended.set(id, outcome);
    if (this.ended.size > this.options.maxSessions) this.ended.delete(firstKey(this.ended));
    entry.stopTimer?.();
    entry.resolve(outcome);
    return true;
  }
}

function firstKey(map: ReadonlyMap<string, unknown>): string {
  return map.keys().next().value ?? '';
}
