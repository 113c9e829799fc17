import type { Catalogue } from '../catalogue/catalogue.js';
import type { Range } from '../driver/tree.js';
import type { Block, Concept, Diagnostic, Slot } from './answers.js';

/** What is at the cursor, each in document offsets. */
export interface Surroundings {
  mode: string;
  form: (Range & { name: string }) | undefined;
  diagnostic: Diagnostic | undefined;
  /** Says that the statement is not finished, if the cursor is past its end. */
  unfinished: Diagnostic | undefined;
  concept(): (Concept & { here: string | undefined }) | undefined;
  slot(): (Slot & Range) | undefined;
}

export const FAMILIES = { form: 'hint.cmd', error: 'hint.err', concept: 'hint.concept' } as const;

/** A block's own text, if the catalogue has it. */
export function blockText(
  catalogue: Catalogue,
  kind: keyof typeof FAMILIES,
  name: string,
  mode: string | undefined,
): Omit<Block, 'from' | 'to' | 'heading'> | undefined {
  const key = `${FAMILIES[kind]}.${name}`;
  const [what, example, concept] = ['what', 'example', 'concept'].map((field) =>
    catalogue.text(`${key}.${field}`, mode),
  );
  return what ? { kind, key, what, ...(example && { example }), ...(concept && { concept }) } : undefined;
}

/** The form, then the error, then the concept. With no form: the error, or else the slot, or else what is unfinished. */
export function chooseBlocks(
  catalogue: Catalogue,
  { mode, form, diagnostic, unfinished, ...around }: Surroundings,
): Block[] {
  const heading = (name: string) => catalogue.phrase({ key: `heading.${name}` }, mode);
  const block = (
    kind: keyof typeof FAMILIES,
    name: string,
    { from, to }: Range,
    title: string,
    here?: string,
  ): Block[] => {
    const text = blockText(catalogue, kind, name, mode);
    return text ? [{ ...text, from, to, heading: heading(title), ...(here && { here }) }] : [];
  };

  const errorOf = (own?: Diagnostic) => (own ? block('error', own.code, own, own.severity, own.message) : []);
  const error = errorOf(diagnostic);
  // When the very word that names the form is wrong, the form is only a guess.
  const isGuess = form && diagnostic?.from === form.from && diagnostic.code === 'syntax.misspelt_keyword';
  const forms = form && !isGuess ? block('form', form.name, form, 'form') : [];
  if (forms.length > 0) {
    const concept = around.concept();
    return [...forms, ...error, ...(concept ? block('concept', concept.topic, concept, 'concept', concept.here) : [])];
  }
  const slot = error.length === 0 && around.slot();
  if (!slot) return errorOf(diagnostic ?? unfinished);
  return [
    {
      kind: 'slot',
      key: `slot.${slot.hintMode}`,
      from: slot.from,
      to: slot.to,
      heading: heading('slot'),
      what: slot.prose,
    },
  ];
}
