import { applyEdits } from './draft.js';
import { excerpt, listed, type ProposedFix, say } from './finding.js';
import { asGuess, unexpected } from './guesses.js';
import { statementStarters } from './insertions.js';
import type { Lexeme } from './lexer.js';
import { quoted } from './needed.js';
import type { Repair, Stop } from './stop.js';
import type { Trial } from './trials.js';

/** Where more fit than this, the grammar says too little about what was meant. */
export const MOST_FIXES = 12;
const [MOST_NAMED, EXAMPLES] = [5, 3];

/** How many characters before a fix are quoted to tell it from another with the same title. */
const CONTEXT = 16;

/** The title of a fix that puts a token in says where, unless that is at the `place` of the diagnostic. */
function fixesOf(stop: Stop, ties: Trial[], place: number): ProposedFix[] {
  const seen = new Set<string>();
  return ties.flatMap(({ repair: { title, message, from, edits = [] } }) => {
    const { text, found } = message.values ?? {};
    if (!title || !text || !found || from === place) return title ? [{ title, edits }] : [];
    if (seen.size < seen.add(`${text} ${found}`).size)
      return [{ title: say('fix.insert.before', { text, found }), edits }];
    const [last = ''] = /\S*\s*$/.exec(stop.text.slice(Math.max(from - CONTEXT, 0), from)) ?? [];
    return [{ title: say('fix.insert.after', { text, last: excerpt(last) }), edits }];
  });
}

/** A recognised slip, which keeps its message, with the fixes of the repairs that do as well. */
export function slipWithRivals(stop: Stop, slip: Trial, ties: Trial[]): Repair {
  const { message, from } = slip.repair;
  const rivals = distinct(stop, [slip, ...ties]).slice(1, MOST_FIXES);
  const tokens = rivals.filter(({ candidate, repair }) => candidate && repair.from === from);
  const { left, right } = message.values ?? {};
  const others = left && right && tokens.length > 0 && { left, right, others: named(stop, tokens, true) };
  const worded = others ? say('message.syntax.missing_comma.or', others) : message;
  return Object.assign({}, slip.repair, { message: worded, alternatives: fixesOf(stop, rivals, from) });
}

/** Makes one repair of those that do best. If they are several it is a guess, with a fix for each. */
export function together(stop: Stop, token: Lexeme, best: Trial, others: Trial[]): Repair {
  const ties = likeliest(stop, distinct(stop, [best, ...others]));
  const [first = best, second] = ties;
  const isStarter = ({ candidate, repair }: Trial) => {
    const keyword = candidate?.token.keywords[0];
    return keyword !== undefined && statementStarters(stop, repair.from).includes(keyword.text);
  };
  if (ties.length === 1 && !isStarter(first)) return first.repair;

  const { from, to } = first.repair;
  const found = excerpt(stop.text.slice(from, to));
  const guess = asGuess(stop, token, first.repair);
  if (first.candidate && from < token.from)
    Object.assign(guess, { from, to, message: say('message.syntax.missing.something', { found }) });
  // A lone statement may be run as soon as it is fixed, so it is never given a first word.
  if (!second || (!stop.isInFile && ties.some(isStarter))) return guess;

  guess.alternatives = fixesOf(stop, ties, guess.from);
  if (!first.candidate) guess.message = unexpected(stop, token).message;
  const isInsertion = ties.every(({ candidate, repair }) => candidate && repair.from === from);
  if (isInsertion && stop.probeAt(from).required.every(({ hintModes }) => hintModes.length === 0))
    guess.message = say('message.syntax.missing.before', {
      wanted: named(stop, ties, others.length < MOST_FIXES),
      found,
    });
  return guess;
}

function named(stop: Stop, ties: Trial[], isAll: boolean) {
  const spellings = ties.map(({ candidate }) => stop.cased(candidate?.spelling ?? ''));
  const texts = [...new Map(spellings.map((own) => [excerpt(own), quoted(own)])).values()];
  if (isAll && texts.length <= MOST_NAMED) return listed(texts, 'or');
  return say('phrase.such_as', { some: listed(texts.slice(0, EXAMPLES), 'or') });
}

/** Leaves out repairs that give the same text as an earlier one, but for its spaces. */
function distinct({ text, at }: Stop, ties: Trial[]): Trial[] {
  if (ties.length === 1) return ties;
  const end = Math.max(at, ...ties.map(({ repair }) => repair.edits?.at(-1)?.to ?? 0));
  const start = Math.min(...ties.map(({ repair }) => repair.edits?.[0]?.from ?? 0));
  const results = ties.map(({ repair }) =>
    applyEdits(text.slice(0, end), repair.edits ?? [])
      .slice(start)
      .replaceAll(' ', ''),
  );
  return ties.filter((_, index) => results.indexOf(results[index] ?? '') === index);
}

function likeliest({ text, at, isInFile, before: [last] }: Stop, ties: Trial[]): Trial[] {
  const ends = ({ candidate, repair }: Trial) => repair.from === at && candidate?.isRequired;
  const [ending, others] = [ties.filter(ends), ties.filter((tie) => !ends(tie))];
  // What ends a part is likeliest at the end of a line. Within a line, it is likelier that a list goes on.
  if (ending.length > 0 && text.slice(last?.to, at).includes('\n'))
    return [...ending, ...others.filter(({ candidate }) => !candidate)];
  if (ties.length <= MOST_FIXES) return [...others, ...ending];
  if (isInFile) return [...others.slice(0, Math.max(MOST_FIXES - ending.length, 0)), ...ending].slice(0, MOST_FIXES);
  const supported = ties.filter(({ candidate }) => candidate?.support !== 0).slice(0, MOST_FIXES);
  return supported.length > 1 ? supported : [];
}
