/** Like `flatMap`, which in Node 20 takes over ten times as long on the few items that a hint has. */
export function gathered<Item, Part>(items: readonly Item[], partsOf: (item: Item) => readonly Part[]): Part[] {
  const all: Part[] = [];
  for (const item of items) for (const part of partsOf(item)) all.push(part);
  return all;
}
