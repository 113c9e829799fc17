import { type Block, type Document, type Edit, type Range, type Refusal, render } from '../../index.js';
import { hoverOf, knowsNames, marksUses, mostSpecificFirst, plain, SLOT_TRIGGERS } from '../../workbench/index.js';
import { completionProvider } from './completion.js';
import { editorOf } from './editors.js';
import type { Mirror } from './mirror.js';
import type { Models } from './models.js';
import type { editor, IDisposable, IPosition, IRange, Model, Monaco } from './types.js';

/** `formatEdits` of `clausewise/format` is one. With a `range`, it lays out only that part of the text. */
export type Formatter = (text: string, options: { range: Range | undefined }) => { edits: readonly Edit[] };

/** Monaco has these lists given back when it is done with them. */
const dispose = () => {};

/** Makes a provider's method that answers about a position, once the statements before it have been read. */
function atCursor<Result, Rest extends unknown[]>(
  models: Models,
  answer: (document: Document, cursor: number, mirror: Mirror, ...rest: Rest) => Result,
) {
  return async (model: Model, position: IPosition, ...rest: Rest) => {
    const mirror = models.get(model)?.mirror;
    const document = await mirror?.checked(position);
    return mirror && document && answer(document, mirror.offsetAt(position), mirror, ...rest);
  };
}

/** A mistake's own message is left out, since the hover has it from the marker. */
function markdownOf(block: Block) {
  const shown = block.kind === 'error' ? { ...block, here: '' } : block;
  return { value: render([shown], { format: 'markdown', width: Infinity }) };
}

export function provideHelp(monaco: Monaco, models: Models): IDisposable[] {
  const [{ languages }, id] = [monaco, models.languageId];
  return [
    languages.registerCompletionItemProvider(id, completionProvider(monaco, models)),
    languages.registerCodeActionProvider(
      id,
      {
        provideCodeActions: async (model, range) => ({
          actions: (await models.get(model)?.markers.fixesIn(range)) ?? [],
          dispose,
        }),
      },
      { providedCodeActionKinds: ['quickfix'] },
    ),
    languages.registerHoverProvider(id, {
      provideHover: atCursor(models, (document, cursor, mirror) => {
        const hover = hoverOf(document, cursor);
        return hover && { range: mirror.range(hover), contents: mostSpecificFirst(hover.blocks).map(markdownOf) };
      }),
    }),
    languages.registerSignatureHelpProvider(id, {
      signatureHelpTriggerCharacters: SLOT_TRIGGERS,
      provideSignatureHelp: atCursor(models, (document, cursor) => {
        const slot = document.slotAt(cursor);
        const signatures = slot && [{ label: plain(slot.prose), parameters: [] }];
        return signatures && { value: { signatures, activeSignature: 0, activeParameter: 0 }, dispose };
      }),
    }),
    languages.registerDefinitionProvider(id, {
      provideDefinition: atCursor(models, (document, cursor, mirror) => {
        const definition = document.symbolAt(cursor)?.definition;
        return definition && mirror.location(definition);
      }),
    }),
  ];
}

export function provideNames(monaco: Monaco, models: Models): IDisposable[] {
  if (!knowsNames(models.language)) return [];
  const [{ languages }, id] = [monaco, models.languageId];
  const { Read, Write } = languages.DocumentHighlightKind;
  return [
    languages.registerReferenceProvider(id, {
      provideReferences: atCursor(models, (document, cursor, mirror, { includeDeclaration }) =>
        document
          .references(cursor)
          .filter(({ isDefinition }) => includeDeclaration || !isDefinition)
          .map((reference) => mirror.location(reference)),
      ),
    }),
    languages.registerDocumentHighlightProvider(id, {
      provideDocumentHighlights: atCursor(models, (document, cursor, mirror) =>
        (marksUses(models.language, mirror.lines.length) ? document.references(cursor) : []).map((use) => ({
          range: mirror.range(use),
          kind: use.isDefinition ? Write : Read,
        })),
      ),
    }),
    languages.registerRenameProvider(id, {
      resolveRenameLocation: atCursor(models, (document, cursor, mirror) => {
        const found = document.prepareRename(cursor);
        const range = mirror.range('refusal' in found ? { from: cursor, to: cursor } : found);
        const text = mirror.model.getValueInRange(range);
        return { range, text, ...('refusal' in found && { rejectReason: plain(found.refusal.message) }) };
      }),
      provideRenameEdits: atCursor(models, (document, cursor, mirror, name) => {
        const { edits, refusal } = document.rename(cursor, name.trim());
        return refusal ? { edits: [], rejectReason: shown(refusal, monaco, mirror) } : mirror.workspaceEdit(edits);
      }),
    }),
  ];
}

type Messages = editor.IEditorContribution & { showMessage(message: string, position: IPosition | null): void };

/** Monaco only logs why a new name is refused, so it is shown as Monaco shows why a name cannot be renamed at all. */
function shown({ message }: Refusal, monaco: Monaco, { model }: Mirror): string {
  const editor = editorOf(monaco, model);
  editor
    ?.getContribution<Messages>('editor.contrib.messageController')
    ?.showMessage(plain(message), editor.getPosition());
  return plain(message);
}

export function provideFormatting({ languages }: Monaco, models: Models, format: Formatter): IDisposable[] {
  const edits = (model: Model, range?: IRange) => {
    const mirror = models.get(model)?.mirror;
    const formatted = mirror && format(mirror.document.text, { range: range && mirror.offsets(range) });
    return mirror && formatted?.edits.map((edit) => mirror.textEdit(edit));
  };
  const id = models.languageId;
  return [
    languages.registerDocumentFormattingEditProvider(id, { provideDocumentFormattingEdits: (model) => edits(model) }),
    languages.registerDocumentRangeFormattingEditProvider(id, { provideDocumentRangeFormattingEdits: edits }),
  ];
}
