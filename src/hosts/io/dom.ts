import type { Document } from '../../index.js';
import { runsOf } from '../../workbench/index.js';

export type Child = Node | string | false | undefined;

/** Strings become text nodes, so that nothing a user wrote is ever read as markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return fill(Object.assign(document.createElement(tag), properties), ...children);
}

export const div = (className: string, ...children: Child[]) => element('div', { className }, ...children);
export const span = (className: string, ...children: Child[]) => element('span', { className }, ...children);

export function fill<Parent extends Element>(parent: Parent, ...children: Child[]): Parent {
  parent.replaceChildren(...children.filter((child) => child !== false && child !== undefined));
  return parent;
}

/** Catalogue prose, with its code marked. */
export function prose(text: string): Child[] {
  return runsOf(text).map((run) => (run.isCode ? element('code', {}, run.text) : run.text));
}

export const tokenClass = (kind: string) => `cm-clausewise-token-${kind}`;

/** A whole document in the editor's colours, for text that stands outside it. */
export function highlighted(document: Document): Child[] {
  const { text } = document;
  let end = 0;
  const parts = document.highlights().flatMap(({ from, to, kind }) => {
    const before = text.slice(end, from);
    end = to;
    return [before, span(tokenClass(kind), text.slice(from, to))];
  });
  return [...parts, text.slice(end)];
}
