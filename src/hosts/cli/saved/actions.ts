import { interpret, WIZARDS } from '../../../data-hints/index.js';
import { openStore, type SavedSourceHint, type SavedTemplate, type Store } from '../../../store/index.js';
import { printable, UsageError } from '../../../workbench/index.js';
import { print, printError, printJson } from '../../io/console.js';
import { noHintsFor } from '../../io/saved-hints.js';
import { strings, text } from '../text.js';

interface Options {
  hint?: string[];
  wizard?: string | string[];
  priority?: number;
  id?: number;
  description?: string;
  appliesTo?: string[];
  replace?: boolean;
  json?: boolean;
}

/** Gives what `--json` prints, and the lines that are printed otherwise. */
type Action = (store: Store, name: string | undefined, options: Options) => [data: unknown, lines: string[]];

/** Each is named by the key of its description, which ends in the name of its command. */
export const actions = {
  'cli.source.add'(store, source = '', { hint: hints = [], wizard, priority }) {
    // All are saved, or none.
    for (const hint of hints) store.sourceHints.check(hint);
    const saved = hints.map((hint) => store.sourceHints.add({ source, hint, wizard: wizard?.toString(), priority }));
    warnOfUnread(hints);
    return [saved.length > 1 ? saved : saved[0], saved.map(({ id }) => text('cli.source.added', { id, source }))];
  },

  'cli.source.list'({ sourceHints }, source) {
    const saved = sourceHints.list(source);
    if (saved.length > 0) return [saved, saved.flatMap(describeSourceHint)];
    return [saved, [source === undefined ? text('cli.source.none') : noHintsFor(source, sourceHints.list())]];
  },

  'cli.source.remove'({ sourceHints }, source = '', { id = 0 }) {
    if (!sourceHints.remove(source, id)) throw new UsageError(text('cli.source.no_such_hint', { source, id }));
    return [{ source, id }, [text('cli.source.removed', { id, source })]];
  },

  'cli.template.list'({ templates }) {
    const all = templates.list();
    return [all, all.flatMap(describeTemplate)];
  },

  'cli.template.add'(
    { templates },
    given = '',
    { hint: hints = [], description, appliesTo = [], wizard = [], replace = false },
  ) {
    const name = given.replace(/^@/, '');
    templates.add({ name, hint: hints.join('\n'), description, appliesTo: appliesTo.concat(wizard) }, { replace });
    warnOfUnread(hints);
    return [templates.list().find((one) => one.name === name), [text('cli.template.added', { name })]];
  },

  'cli.template.remove'({ templates }, given = '') {
    const name = given.replace(/^@/, '');
    if (!templates.remove(name)) throw new UsageError(text('cli.template.unknown', { name }));
    return [{ name }, [text('cli.template.removed', { name })]];
  },
} satisfies Record<string, Action>;

export function perform(action: keyof typeof actions, name: string | undefined, options: Options): void {
  const store = openStore({ strings });
  try {
    const [data, lines] = (actions[action] as Action)(store, name, options);
    if (options.json) printJson(data);
    else print(lines.map(printable).join('\n'));
  } finally {
    store.close();
  }
}

function warnOfUnread(hints: readonly string[]): void {
  for (const { original: hint, unread } of interpret(hints).readings)
    if (unread.length > 0) printError(text('cli.saved.unread', { hint }));
}

const indented = (lines: string) => lines.split(/\r?\n/).map((line) => `  ${line}`);

function describeSourceHint({ id, source, wizard, priority, hint }: SavedSourceHint): string[] {
  return [
    text('cli.source.facts', { id, source, wizard: wizard ?? text('cli.saved.all_wizards'), priority }),
    ...indented(hint),
  ];
}

function describeTemplate({ name, description, hint, appliesTo, origin, usageCount: count }: SavedTemplate): string[] {
  const wizards = appliesTo.length === WIZARDS.length ? text('cli.saved.all_wizards') : appliesTo;
  const facts = text('cli.template.facts', { origin: text(`cli.template.origin.${origin}`), wizards, count });
  return [`@${name}  ${description}`.trimEnd(), ...indented(hint), ...indented(facts)];
}
