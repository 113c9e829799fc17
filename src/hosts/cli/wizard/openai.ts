import type { Model } from '../../../data-hints/index.js';
import { UsageError } from '../../../workbench/index.js';
import { text } from '../text.js';

/** The client takes its address from OPENAI_BASE_URL. */
export async function openAiModel(name: string, timeoutMs: number): Promise<Model> {
  const { OPENAI_API_KEY: apiKey, OPENAI_BASE_URL: address } = process.env;
  if (!apiKey && !address) throw new UsageError(text('cli.wizard.model.no_endpoint'));
  const { OpenAI } = await import('openai').catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'ERR_MODULE_NOT_FOUND' ? new UsageError(text('cli.wizard.model.no_client')) : error;
  });
  // A local server needs no key, but the client forcesSubmit on one. Its own time-out must not come before ours.
  const client = new OpenAI({ apiKey: apiKey || 'none', timeout: Math.min(Math.ceil(2 * timeoutMs), 2 ** 31 - 1) });
  return async (prompt, { signal }) => {
    const { choices } = await client.chat.completions.create(
      { model: name, messages: [{ role: 'user', content: prompt }] },
      { signal },
    );
    const [choice] = choices ?? [];
    if (choice?.message.refusal) throw new Error(text('cli.wizard.model.refused', { reason: choice.message.refusal }));
    return choice?.message.content ?? '';
  };
}
