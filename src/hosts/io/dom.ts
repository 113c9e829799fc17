import { runsOf } from '../../render/prose.js';

export type Child = Node | string | false | undefined;

/** Strings become text nodes, so that nothing a user wrote is ever read as markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return fill(Object.assign(document.createElement(tag), properties), ...children);
}

export function fill<Parent extends Element>(parent: Parent, ...children: Child[]): Parent {
  parent.replaceChildren(...children.filter((child) => child !== false && child !== undefined));
  return parent;
}

/** Catalogue prose, with its code marked. */
export function prose(text: string): Child[] {
  return runsOf(text).map((run) => (run.isCode ? element('code', {}, run.text) : run.text));
}

export function plain(text: string): string {
  return runsOf(text)
    .map((run) => run.text)
    .join('');
}
