import type { Wording } from '../../catalogue/wording.js';
import { excerpt } from '../../driver/finding.js';
import { type Edit, replacing } from '../../driver/tree.js';
import type { Doubts } from './doubts.js';
import type { NameModel, Occurrence } from './resolve.js';
import type { NameSymbol } from './scope.js';
import { kindWording, say } from './wording.js';

/** Why the name at `target` cannot be given any other, if so. */
export function obstacleTo(target: Occurrence, { occurrences }: NameModel, doubts: Doubts): Wording | undefined {
  const { symbol } = target;
  const name = excerpt(target.name);
  const lowerCase = target.name.toLowerCase();
  // In a broken statement the scopes are not sure, and so neither is which of two namesakes a use means.
  const isUnsure = (own: Occurrence) =>
    own.symbol !== symbol && own.placed[0].errors.length > 0 && own.name.toLowerCase() === lowerCase;
  if (doubts.isNearError(target.name) || occurrences.some(isUnsure)) return say('phrase.rename.broken', { name });
  return symbol?.declaration ? undefined : say('phrase.rename.undeclared', { name });
}

/** Renames a symbol, and proves it right: the edited text, resolved afresh by `modelAfter`, must mean just the same. */
export function renamed(
  target: Occurrence,
  name: string,
  before: NameModel,
  doubts: Doubts,
  modelAfter: (edits: Edit[]) => NameModel,
): Edit[] | Wording {
  const values = { name: excerpt(name) };
  if (name.trim() === '') return say('phrase.rename.invalid.blank');
  if (name !== target.name && target.placed[0].mode.driver.lexer.isKeyword(name))
    return say('phrase.rename.keyword', values);
  if (doubts.isNearError(name)) return say('phrase.rename.broken', values);

  const places = new Map(
    before.occurrences.filter(({ symbol }) => symbol === target.symbol).map((own) => [own.from, own]),
  );
  const edits = Array.from(places.values(), (own) => replacing(own, name));
  const after = modelAfter(edits);
  const pairs = before.occurrences.map((own, index) => [own, after.occurrences[index]] as const);
  const isReadAlike = ([old, now]: (typeof pairs)[number]) =>
    now?.kinds === old.kinds &&
    now.isDefinition === old.isDefinition &&
    now.name === (places.has(old.from) ? name : old.name);
  if (!pairs.every(isReadAlike) || shapeOf(after) !== shapeOf(before)) return say('phrase.rename.invalid', values);

  // Each old symbol must have one new one, and each new symbol one old one.
  const [newOf, oldOf] = [new Map<NameSymbol, NameSymbol>(), new Map<NameSymbol, NameSymbol>()];
  for (const [old, now] of pairs) {
    if (!old.isDefinition || !old.symbol || !now?.symbol) continue;
    const clash = (oldOf.get(now.symbol) ?? old.symbol) === old.symbol ? now.name === name && now.clash : now.symbol;
    if (clash && name !== target.name) {
      const { kind } = old.symbol === target.symbol ? clash : old.symbol;
      return say('phrase.rename.clash', { ...values, kind: kindWording(kind) });
    }
    newOf.set(old.symbol, now.symbol);
    oldOf.set(now.symbol, old.symbol);
  }
  const meansSame = ([{ symbol }, now]: (typeof pairs)[number]) =>
    now?.symbol === (symbol && (newOf.get(symbol) ?? symbol));
  return pairs.every(meansSame) ? edits : say('phrase.rename.capture', values);
}

function shapeOf({ occurrences, scopes, broken }: NameModel): string {
  return [occurrences.length, scopes.length, ...broken.map(([{ errors }]) => errors.length)].join();
}
