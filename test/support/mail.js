// A language whose names come from a slow source that does its own matching. Some words make its functions fail.
import { setTimeout as sleep } from 'node:timers/promises';
import { loadLanguage } from 'clausewise/author';

export const mail = loadLanguage({
  grammar: `Mail {
    Send = "send" ("all" | Hinted<"user", name>)
    name = letter+
    Hinted<mode, body> = body
  }`,
  async candidates({ typed }, { signal }) {
    if (typed === 'down') throw new Error('The server is down.');
    await sleep(typed === 'never' ? 600_000 : 20, undefined, { signal });
    const items = ['ada', 'grace'].filter((name) => name.includes(typed)).map((label) => ({ label }));
    return { items, filter: false };
  },
  check: ({ text }) => (text.includes('far') ? [{ from: 0, to: 99, message: 'Too far.' }] : []),
});
