import type { Catalogue } from '../catalogue/catalogue.js';
import { markersOf } from '../driver/rule-table.js';
import type { Block } from './answers.js';
import { blockText } from './blocks.js';
import type { Mode } from './definition.js';
import type { ModeParser } from './mode.js';

export interface Reference {
  /** A block for each form and concept that the mode reaches, headed by its name. Their ranges are empty. */
  blocks: Block[];
  /** The usual way to end a statement. With none, all text is one statement. */
  terminator: string | undefined;
}

interface Source {
  definition: { modes: Readonly<Record<string, Mode>> };
  modes: ReadonlyMap<string, ModeParser>;
  catalogue: Catalogue;
}

export function referenceOf({ definition, modes, catalogue }: Source, mode = [...modes.keys()][0] ?? ''): Reference {
  const syntax = definition.modes[mode];
  if (!syntax) throw new RangeError(`There is no mode named ${mode}.`);
  const blocks = new Map<string, Block>();
  for (const { kind, name } of markersOf(syntax.grammar, syntax.start)) {
    const text = kind !== 'hinted' && blockText(catalogue, kind, name, mode);
    if (text) blocks.set(text.key, { ...text, from: 0, to: 0, heading: name });
  }
  return { blocks: [...blocks.values()], terminator: modes.get(mode)?.driver.lexer.terminator };
}
