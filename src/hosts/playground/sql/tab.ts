import { fill } from '../../io/dom.js';
import { isFromLink, markChanged, setUnsaved } from '../storage/saved.js';
import { text } from '../text.js';
import { card, keyHint, note, tool } from '../widgets.js';
import { createDatabaseCard } from './database-card.js';
import { SqlEditor } from './editor.js';
import { formatIn } from './format.js';
import { RemoteDatabase } from './remote.js';
import { Results } from './results.js';
import { Runner } from './runner.js';
import { share } from './share.js';
import { StepCard } from './step-card.js';
import { targetOf } from './target.js';

export function mount(page: HTMLElement): void {
  const database = new RemoteDatabase(perform);
  // The editor moves its cursor as it is made. There is no step to show until the database has opened.
  let steps: StepCard | undefined;
  const editor = new SqlEditor({
    runAtCursor: () => runner.runAtCursor(),
    runAll: () => runner.runAll(),
    agree: () => runner.question?.agree(),
    format,
    moved: () => steps?.follow('cursor'),
    changed() {
      runner.withdraw();
      steps?.follow('text');
      formatButton.disabled = editor.mode === 'simple';
    },
  });
  const results = new Results({ stop: () => database.stop(), command: (name) => runner.runText(name) });
  const runner = new Runner(editor, database, results);
  const stepCard = new StepCard(editor.view, database);
  if (isFromLink) stepCard.hold();
  const databaseCard = createDatabaseCard(editor, database, results);

  /** Does a piece of work on the database, and then brings the cards up to date. */
  async function perform(work: () => Promise<void>): Promise<void> {
    results.setBusy();
    await work().catch(({ message }: Error) => results.show(note('error', message)));
    const { schema, file } = database.state;
    results.setIdle(database.state);
    editor.setSchema(schema);
    databaseCard.update();
    steps = stepCard;
    steps.follow('database');
    if (file?.wasWritten) markChanged();
    setUnsaved('database', file?.isKept === false);
  }

  function format(): void {
    const fail = ({ message }: Error) => results.show(note('error', text('phrase.unloaded', { reason: message })));
    if (editor.mode === 'advanced') formatIn(editor.view).catch(fail);
  }

  const run = tool('run', () => runner.runAtCursor(), { className: 'primary' });
  run.append(keyHint('Mod'));
  const runAll = tool('run_all', () => runner.runAll());
  const formatButton = tool('format', format, { disabled: editor.mode === 'simple' });
  const shareButton = tool('share', () => share(editor));
  fill(
    page,
    card(
      'editor',
      text('heading.editor'),
      [editor.modeSwitch.dom, formatButton, runAll, run, shareButton],
      editor.view.dom,
    ),
    card('help', text('heading.help'), [], editor.help),
    stepCard.dom,
    results.dom,
    databaseCard.dom,
  );

  addEventListener('beforeunload', (event) => database.wouldLoseData && event.preventDefault());
  editor.inviteTyping();
  const { state } = editor.view;
  const example = editor.holdsExample && !isFromLink && targetOf(state);
  database.enqueue(async () => {
    await databaseCard.start();
    // A first visit opens on the example's result, unless the user has begun to type.
    if (example && database.state.file?.source === 'sample' && editor.view.state.doc === state.doc) runner.run(example);
  });
}
