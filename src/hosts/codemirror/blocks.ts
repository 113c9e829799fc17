import type { Block, Document } from '../../index.js';
import { type Format, partsOf, plain } from '../../workbench/index.js';
import { element, highlighted, prose } from '../io/dom.js';

/** `open` makes a document of an example, to colour it by. */
export function blockElement(block: Block, open: (example: string) => Document): HTMLElement {
  const write: Format<HTMLElement> = {
    heading: ({ heading }) => element('h3', {}, heading),
    prose: (text) => element('p', {}, ...prose(text)),
    here: (text) => element('p', { className: 'cm-clausewise-here' }, ...prose(text)),
    example: (text) => element('pre', {}, ...highlighted(open(text))),
  };
  const className = `cm-clausewise-block cm-clausewise-block-${block.kind} cm-clausewise-prose`;
  return element('section', { className }, write.heading(block), ...partsOf(block, write));
}

/** Examples are left out, since code is tiring to listen to. They are in the panel. */
export function spoken(blocks: readonly Block[]): string {
  const write: Format = { heading: ({ heading }) => `${heading}.`, prose: plain, here: plain, example: () => '' };
  return blocks.flatMap((block) => [write.heading(block), ...partsOf(block, write)]).join(' ');
}
