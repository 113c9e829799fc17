import type { Mirror } from './mirror.js';
import type { Models } from './models.js';
import type { IDisposable, IRange, Monaco } from './types.js';

/** The kinds of highlight that any language can have. */
const KINDS = ['keyword', 'string', 'number', 'comment', 'operator', 'punctuation', 'name'];

/** A kind is the token that a theme's rules match, but for these, which Monaco's themes know by another name. */
const TOKENS = new Map([
  ['name', 'identifier'],
  ['punctuation', 'delimiter'],
  ['table', 'type.table'],
  ['function', 'predefined.sql'],
  ['parameter', 'variable.parameter'],
]);

/** Gives highlights as semantic tokens. Monaco's other tokens are made line by line, with no view of the rest. */
export function provideColours({ languages }: Monaco, models: Models): IDisposable {
  const own = Object.values(models.language.definition.highlights ?? {}).filter((kind) => kind !== undefined);
  const kinds = [...new Set([...KINDS, ...own])];
  return languages.registerDocumentRangeSemanticTokensProvider(models.languageId, {
    getLegend: () => ({ tokenTypes: kinds.map((kind) => TOKENS.get(kind) ?? kind), tokenModifiers: [] }),
    provideDocumentRangeSemanticTokens(model, range) {
      const mirror = models.get(model)?.mirror;
      return mirror && { data: tokensIn(mirror, range, kinds) };
    },
  });
}

/** Five numbers for each token of the range's lines. A token is placed from the one before, and lies on one line. */
function tokensIn(mirror: Mirror, range: IRange, kinds: readonly string[]): Uint32Array {
  const data: number[] = [];
  let [lastLine, lastColumn] = [0, 0];
  for (const highlight of mirror.document.highlights(mirror.offsets(range))) {
    const type = kinds.indexOf(highlight.kind);
    mirror.lines.forEachPart(highlight, range.startLineNumber - 1, range.endLineNumber, (line, from, to) => {
      data.push(line - lastLine, line === lastLine ? from - lastColumn : from, to - from, type, 0);
      [lastLine, lastColumn] = [line, from];
    });
  }
  return Uint32Array.from(data);
}
