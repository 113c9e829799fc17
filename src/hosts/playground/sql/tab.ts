import { fill } from '../../io/dom.js';
import { markChanged, setUnsaved } from '../storage/saved.js';
import { text } from '../text.js';
import { button, card, keyHint, note } from '../widgets.js';
import { DatabaseCard } from './database-card.js';
import { SqlEditor } from './editor.js';
import type { TabParts } from './parts.js';
import { RemoteDatabase } from './remote.js';
import { Results } from './results.js';
import { Runner } from './runner.js';
import { targetOf } from './target.js';

export function mount(page: HTMLElement): void {
  let queue = Promise.resolve();
  let stops = 0;

  const database = new RemoteDatabase();
  const editor = new SqlEditor({
    runAtCursor: () => runner.runAtCursor(),
    runAll: () => runner.runAll(),
    agree: () => runner.agree(),
    changed: () => runner.withdraw(),
  });
  const results = new Results({
    stop() {
      stops++;
      database.stop();
    },
    command: (name) => runner.runText(name),
  });
  const parts: TabParts = { editor, database, results, enqueue };
  const runner = new Runner(parts);
  const databaseCard = new DatabaseCard(parts);

  function enqueue(work: () => Promise<void>, { isRun } = { isRun: false }): void {
    const stopsBefore = stops;
    queue = queue.then(async () => {
      if (isRun && stops > stopsBefore) return;
      results.setBusy();
      await work().catch(({ message }: Error) => results.show(note('error', message)));
      refresh();
    });
  }

  function refresh(): void {
    const { schema, status, file, undoable } = database;
    results.setIdle(status.inTransaction, undoable);
    editor.setSchema(schema);
    databaseCard.update();
    if (file?.wasWritten) markChanged();
    setUnsaved('database', file?.isKept === false);
  }

  const run = button(text('phrase.run'), () => runner.runAtCursor(), {
    className: 'primary',
    title: text('phrase.run.about'),
  });
  run.append(keyHint('Mod'));
  const runAll = button(text('phrase.run_all'), () => runner.runAll(), { title: text('phrase.run_all.about') });
  fill(
    page,
    card('editor', text('heading.editor'), [editor.modeSwitch.dom, runAll, run], editor.view.dom),
    card('help', text('heading.help'), [], editor.help),
    results.dom,
    databaseCard.dom,
  );

  addEventListener('beforeunload', (event) => database.wouldLoseData && event.preventDefault());
  editor.inviteTyping();
  const { state } = editor.view;
  const example = editor.holdsExample && targetOf(state);
  enqueue(async () => {
    const isSample = await databaseCard.start();
    if (isSample && example && editor.view.state.doc === state.doc) runner.run(example.request);
  });
}
