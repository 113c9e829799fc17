import { createHash } from 'node:crypto';
import {
  CLIENT_CAPABILITIES_META_KEY,
  type ClientCapabilities,
  type InputRequiredResult,
  inputRequired,
  ProtocolError,
  ProtocolErrorCode,
  SdkError,
  SdkErrorCode,
  type Server,
  type ServerContext,
} from '@modelcontextprotocol/server';
import { z } from 'zod';
import {
  createElicitationContext,
  handleElicitationResponse,
  type McpForm,
  type McpResult,
  MOST_QUESTIONS,
  type Question,
  ResponseError,
  responsesFromMcp,
  toMcpForm,
} from '../../clarify/index.js';
import type { HintSession } from '../../workbench/hints/index.js';
import { strings } from '../io/program-strings.js';
import { text } from './text.js';

/** Why questions are still open. */
type Unanswered = 'needs_answers' | 'declined' | 'cancelled' | 'timed_out';

/** Puts forms to the user on behalf of one tool call. */
export interface Asker {
  revision: string;
  /** The client asks between two calls, and the second must come to the same forms as the first. */
  repeatsCall: boolean;
  ask(form: McpForm): Promise<McpResult | InputRequiredResult | Unanswered>;
}

interface Patience {
  /** For all the forms of a call together. */
  timeoutMs: number;
  /** Aborted when the client has gone. */
  disconnection: AbortSignal;
}

/** From this revision on, a server sends no requests of its own. */
const FIRST_WITH_RETRIES = '2026-07-28';
/** The official client gives up after ten. */
const MOST_RETRIES = 8;
/** In characters. Longer questions go in the result, which can be read in parts. */
const LONGEST_FORM = 30_000;

const formResult = z.object({
  action: z.enum(['accept', 'decline', 'cancel']),
  content: z.record(z.string(), z.union([z.string(), z.number(), z.boolean(), z.array(z.string())])).optional(),
});

/** Asks in rounds, since an answer may raise a further question. Gives nothing once all are answered. */
export async function elicit(
  session: HintSession,
  asker?: Asker,
): Promise<Unanswered | InputRequiredResult | undefined> {
  while (session.questions.length > 0) {
    if (!asker) return 'needs_answers';
    const round = session.result.questions.slice(0, MOST_QUESTIONS);
    const form = toMcpForm(round, undefined, strings, asker.revision);
    const result = JSON.stringify(form).length > LONGEST_FORM ? 'needs_answers' : await asker.ask(form);
    if (typeof result === 'string' || 'resultType' in result) return result;
    if (result.action !== 'accept') return result.action === 'decline' ? 'declined' : 'cancelled';
    const values = valuesOf(round, result);
    if (!values) return 'needs_answers';
    session.answer(values);
  }
  return undefined;
}

/** A user whose answer is empty or does not fit can still answer through the tool. */
function valuesOf(round: Question[], result: McpResult): Record<string, unknown> | undefined {
  try {
    const responses = responsesFromMcp(round, result);
    return responses.length > 0 ? handleElicitationResponse(createElicitationContext(round), responses) : undefined;
  } catch (error) {
    if (error instanceof ResponseError) return undefined;
    throw error;
  }
}

/** There is none for a client that shows no forms. */
export function askerOf(server: Server, { mcpReq: request }: ServerContext, patience: Patience): Asker | undefined {
  const revision = server.getNegotiatedProtocolVersion() ?? '';
  const repeatsCall = revision >= FIRST_WITH_RETRIES;
  const capabilities: ClientCapabilities | undefined = repeatsCall
    ? Reflect.get(request.envelope ?? {}, CLIENT_CAPABILITIES_META_KEY)
    : server.getClientCapabilities();
  // One that names no mode has forms.
  const modes = capabilities?.elicitation;
  if (!modes || (modes.url && !modes.form)) return undefined;
  return { revision, repeatsCall, ask: repeatsCall ? askByRetry(request) : askByRequest(server, request, patience) };
}

function askByRequest(server: Server, request: ServerContext['mcpReq'], patience: Patience): Asker['ask'] {
  const deadline = performance.now() + patience.timeoutMs;
  return async (form) => {
    const signal = AbortSignal.any([request.signal, patience.disconnection]);
    const timeout = Math.min(Math.max(deadline - performance.now(), 1), 2 ** 31 - 1);
    try {
      return await server.elicitInput(form, { signal, relatedRequestId: request.id, timeout });
    } catch (error) {
      if (signal.aborted) return 'cancelled';
      return error instanceof SdkError && error.code === SdkErrorCode.RequestTimeout ? 'timed_out' : 'needs_answers';
    }
  };
}

/**
 * Each retry runs from the start, and the state holds the answers of the earlier ones. It needs no signature, since it
 * has only what the client could have answered anyway, and that is checked again each time.
 */
function askByRetry(request: ServerContext['mcpReq']): Asker['ask'] {
  const given = { ...answersIn(request.requestState()), ...request.inputResponses };
  const used = new Map<string, McpResult>();
  return async (form) => {
    // An answer holds only for the very form that it was given to.
    const key = createHash('sha256').update(JSON.stringify(form)).digest('hex').slice(0, 16);
    if (used.has(key) || used.size === MOST_RETRIES) return 'needs_answers';
    if (given[key] === undefined) {
      const requestState = JSON.stringify(Object.fromEntries(used));
      return inputRequired({ inputRequests: { [key]: inputRequired.elicit(form) }, requestState });
    }
    const { data: result } = formResult.safeParse(given[key]);
    if (result) used.set(key, result);
    return result ?? 'needs_answers';
  };
}

function answersIn(state: unknown = '{}'): Record<string, unknown> {
  try {
    return z.record(z.string(), formResult).parse(JSON.parse(String(state)));
  } catch {
    throw new ProtocolError(ProtocolErrorCode.InvalidParams, text('message.mcp.bad_state'));
  }
}
