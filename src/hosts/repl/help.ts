import type { Block } from '../../index.js';
import { listed, nearMisses } from '../../toolkit.js';
import { fill } from '../../workbench/layout/index.js';
import { commandLanguage, ReplError, type ScriptReader } from '../../workbench/script/index.js';
import { proseWidth } from '../io/console.js';
import type { Output } from '../io/terminal/output.js';

const asWords = (name: string) => name.toLowerCase().replaceAll('_', ' ');

function commandBlocks({ vocabulary, strings }: ScriptReader): Block[] {
  return commandLanguage
    .reference(undefined, strings)
    .blocks.filter(({ heading }) => vocabulary.commands.includes(heading));
}

/** Lists the topics of the current mode, the commands and the keys. */
export function printContents(reader: ScriptReader, output: Output): void {
  const { text } = reader;
  const { blocks } = reader.reference();
  const sections = [
    [text('heading.statements'), blocks.filter(({ kind }) => kind === 'form')],
    [text('heading.concepts'), blocks.filter(({ kind }) => kind === 'concept')],
    [text('heading.commands'), commandBlocks(reader)],
  ] as const;
  for (const [heading, own] of sections.filter(([, own]) => own.length > 0)) {
    const names = own.map((block, index) => asWords(block.heading) + (index < own.length - 1 ? ',' : ''));
    const lines = fill(names, proseWidth() - 2).map((line) => `  ${line}`);
    output.print([output.paint('bold', heading), ...lines, ''].join('\n'));
  }
  output.print(output.paint('bold', text('heading.keys')));
  for (const line of text('cli.repl.keys').split('\n')) output.say(line, { indent: 2 });
  output.print('');
  output.say(text('cli.repl.more_help'));
}

/** Looks for the topic as a name, then within names, then within examples. Each time, the current mode comes first. */
export function printTopic(topic: string, reader: ScriptReader, output: Output): void {
  const { text } = reader;
  const wanted = asWords(topic);
  const holds = (words = '') => ` ${asWords(words)} `.includes(` ${wanted} `);
  const tests = [
    ({ heading }: Block) => asWords(heading) === wanted,
    ({ heading }: Block) => holds(heading),
    ({ example }: Block) => holds(example?.replace(/[\s(),;]+/g, ' ')),
  ];
  const modes = new Set([reader.mode, ...reader.language.modes]);
  for (const test of tests) {
    for (const mode of modes) {
      const found = [...reader.reference(mode).blocks, ...commandBlocks(reader)].filter(test);
      if (found.length === 0) continue;
      if (mode !== reader.mode) output.say(text('cli.repl.topic_in_other_mode', { mode }), { style: 'dim' });
      output.print(output.render(found.map((block) => ({ ...block, heading: asWords(block.heading) }))));
      return;
    }
  }
  const near = nearMisses(wanted, reader.vocabulary.topics().map(asWords)).map((name) => `\`${name}\``);
  throw new ReplError(
    near.length > 0
      ? text('cli.repl.no_topic.near', { topic, near: listed(near, 'or') })
      : text('cli.repl.no_topic', { topic }),
  );
}
