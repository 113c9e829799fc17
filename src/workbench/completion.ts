/** The list is asked for again at each key, so the rest of a longer one comes as the user types. */
export const MOST_COMPLETIONS = 1000;

/** These characters start a name, or a part of one, though editors do not count them as part of a word. */
export const COMPLETION_TRIGGERS = ['.', '"', '@'];

/** These open a gap, so the editor then asks what goes in it. */
export const SLOT_TRIGGERS = [' ', '(', ','];

/**
 * Whether the `rest` of a completion's range, after the cursor, may be a word of its own, as when `cost` is typed in front
 * of `title`. An editor that can either insert or replace then has the choice. A closing quote is always replaced.
 */
export const mayBeKept = (rest: string) => /^[\p{L}\p{N}_]+$/u.test(rest);

const NEAREST_KINDS = {
  table: 'Class',
  view: 'Interface',
  cte: 'Interface',
  column: 'Field',
  segment: 'Field',
  parameter: 'Variable',
  alias: 'Variable',
  condition: 'Reference',
  type: 'Unit',
  schema: 'Module',
  setting: 'Property',
  template: 'Module',
} as const;

/**
 * An editor's kind of completion for each of ours. The language server protocol and Monaco have the same names for
 * theirs, but not the same numbers. Kinds with the same name map to each other.
 */
export function completionKinds<Kind>(
  known: Record<(typeof NEAREST_KINDS)[keyof typeof NEAREST_KINDS], Kind>,
): Map<string, Kind> {
  return new Map([
    ...Object.entries(known).map(([name, kind]) => [name.toLowerCase(), kind] as const),
    ...Object.entries(NEAREST_KINDS).map(([own, name]) => [own, known[name]] as const),
  ]);
}
