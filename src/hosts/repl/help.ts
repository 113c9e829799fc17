import type { Block } from '../../index.js';
import { fill } from '../../render/fill.js';
import { listed, nearMisses } from '../../toolkit.js';
import { commandLanguage } from '../../workbench/script/commands.js';
import { ReplError } from '../../workbench/script/errors.js';
import type { ScriptReader } from '../../workbench/script/reader.js';
import type { Output } from '../io/terminal/output.js';
import { text } from './text.js';

const spoken = (name: string) => name.toLowerCase().replaceAll('_', ' ');

function commandBlocks({ offer }: ScriptReader): Block[] {
  return commandLanguage.reference().blocks.filter(({ heading }) => offer.commands.includes(heading));
}

/** The topics of the live mode, and the keys. */
export function printContents(reader: ScriptReader, output: Output): void {
  const { blocks } = reader.reference();
  const sections = [
    [text('heading.statements'), blocks.filter(({ kind }) => kind === 'form')],
    [text('heading.concepts'), blocks.filter(({ kind }) => kind === 'concept')],
    [text('heading.commands'), commandBlocks(reader)],
  ] as const;
  for (const [heading, own] of sections.filter(([, own]) => own.length > 0)) {
    const names = own.map((block, index) => spoken(block.heading) + (index < own.length - 1 ? ',' : ''));
    const lines = fill(names, output.proseWidth - 2).map((line) => `  ${line}`);
    output.print([output.paint('bold', heading), ...lines, ''].join('\n'));
  }
  output.print(output.paint('bold', text('heading.keys')));
  for (const line of text('cli.keys').split('\n')) output.say(line, { indent: 2 });
  output.print('');
  output.say(text('cli.more_help'));
}

/** Looks in the live mode first: for that name, then for names that hold it, then for examples that do. */
export function printTopic(topic: string, reader: ScriptReader, output: Output): void {
  const wanted = spoken(topic);
  const holds = (words = '') => ` ${spoken(words)} `.includes(` ${wanted} `);
  const tests = [
    ({ heading }: Block) => spoken(heading) === wanted,
    ({ heading }: Block) => holds(heading),
    ({ example }: Block) => holds(example?.replace(/[\s(),;]+/g, ' ')),
  ];
  const modes = new Set([reader.mode, ...reader.language.modes]);
  for (const test of tests) {
    for (const mode of modes) {
      const found = [...reader.reference(mode).blocks, ...commandBlocks(reader)].filter(test);
      if (found.length === 0) continue;
      if (mode !== reader.mode) output.say(text('cli.topic_in_other_mode', { mode }), { style: 'dim' });
      output.print(output.render(found.map((block) => ({ ...block, heading: spoken(block.heading) }))));
      return;
    }
  }
  const near = nearMisses(wanted, reader.offer.topics().map(spoken)).map((name) => `\`${name}\``);
  throw new ReplError(
    near.length > 0 ? text('cli.no_topic.near', { topic, near: listed(near, 'or') }) : text('cli.no_topic', { topic }),
  );
}
