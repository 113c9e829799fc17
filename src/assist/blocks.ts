import type { Catalogue, FAMILIES } from '../catalogue/catalogue.js';
import { markersOf } from '../driver/rule-table.js';
import type { Range } from '../driver/tree.js';
import type { Block, Concept, Diagnostic, Reference, Slot } from './answers.js';
import type { AnyDefinition, BuiltIn } from './definition.js';
import type { ModeParser } from './mode.js';

/** What is at the cursor, each in document offsets. */
interface Surroundings {
  mode: string;
  form: (Range & { name: string }) | undefined;
  diagnostic: Diagnostic | undefined;
  /** The error that the statement is unfinished, if the cursor is past its end. */
  unfinished: Diagnostic | undefined;
  builtIn(): BuiltIn | undefined;
  concept(): (Concept & { here: string | undefined }) | undefined;
  slot(): (Slot & Range) | undefined;
}

function builtInBlock(own: BuiltIn, catalogue: Catalogue, mode: string): Block {
  const text = (field: 'what' | 'example') => catalogue.text(`${own.key}.${field}`, mode) ?? own[field];
  return Object.assign({ kind: 'builtin' as const }, own, { what: text('what'), example: text('example') });
}

export function referenceOf(
  { name: mode, syntax, driver }: ModeParser,
  catalogue: Catalogue,
  { builtIns }: AnyDefinition,
): Reference {
  const blocks = new Map<string, Block>();
  for (const { kind, name } of markersOf(syntax.grammar, syntax.start)) {
    const text = kind !== 'hinted' && catalogue.block(kind, name, mode);
    if (text) blocks.set(text.key, { ...text, from: 0, to: 0, heading: name });
  }
  const reference: Reference = { blocks: [...blocks.values()], terminator: driver.lexer.terminator };
  if (builtIns)
    reference.builtIns = (wanted) => builtIns.all(mode, wanted).map((own) => builtInBlock(own, catalogue, mode));
  return reference;
}

/** The form, then the error, a built-in and the concept. With no form, the slot or what is unfinished stands in for the error. */
export function chooseBlocks(catalogue: Catalogue, around: Surroundings): Block[] {
  const { mode, form, diagnostic, unfinished } = around;
  const heading = (name: string) => catalogue.phrase({ key: `heading.${name}` }, mode);
  const block = (
    kind: keyof typeof FAMILIES,
    name: string,
    { from, to }: Range,
    here?: string,
    title: string = kind,
  ) => {
    const text = catalogue.block(kind, name, mode);
    // A spread that is followed by new fields is several times slower than `Object.assign`.
    return text ? [Object.assign({}, text, { from, to, heading: heading(title) }, here && { here })] : [];
  };

  const errorOf = (own?: Diagnostic) => (own ? block('error', own.code, own, own.message, own.severity) : []);
  const error = errorOf(diagnostic);
  // When the very word that names the form is wrong, the form is only a guess.
  const isGuess = form && diagnostic?.from === form.from && diagnostic.code === 'syntax.misspelt_keyword';
  const forms = form && !isGuess ? block('form', form.name, form) : [];
  const concept = isGuess ? undefined : around.concept();
  const concepts = concept ? block('concept', concept.topic, concept, concept.here) : [];
  if (forms.length > 0) {
    const builtIn = around.builtIn();
    return [...forms, ...error, ...(builtIn ? [builtInBlock(builtIn, catalogue, mode)] : []), ...concepts];
  }
  const slot = error.length === 0 && around.slot();
  if (!slot) return [...errorOf(diagnostic ?? unfinished), ...concepts];
  const { hintMode, from, to, prose } = slot;
  return [{ kind: 'slot', key: `slot.${hintMode}`, from, to, heading: heading('slot'), what: prose }, ...concepts];
}
