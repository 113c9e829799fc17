// How good the help is on other people's grammars, with no catalogue. CLAUSEWISE_SEED draws another sample.
import { readGrammars } from './support/grammar-folder.js';
import { cutOutWords, diagnosedMistakes } from './support/help-scores.js';
import { joinerOf } from './support/long-texts.js';
import { programsOf } from './support/programs.js';

const sample = { count: 300, seed: Number(process.env.CLAUSEWISE_SEED ?? 1) };
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const shareOf = (results, field) => mean(results.map((result) => Number(result[field])));

function scoresOf(grammar) {
  const programs = programsOf(grammar);
  const keywords = cutOutWords(grammar, programs, { kind: 'keyword', typed: 0, ...sample });
  const names = cutOutWords(grammar, programs, { kind: 'name', typed: 1, ...sample });
  const mistakes = diagnosedMistakes(grammar, programs, sample);
  const { join, partsOf, fitting } = joinerOf(grammar);
  const around = partsOf([...grammar.samples, ...programs.map(({ text }) => text)], 500);
  const [head, tail] = join([...around, '‸', ...around]).split('‸');
  const inLong = diagnosedMistakes(grammar, fitting(programs), { ...sample, head, tail });
  const ofKind = (wanted) => mistakes.filter(({ kind }) => kind === wanted);
  console.log(`${grammar.name}: ${keywords.length} keywords, ${names.length} names, ${mistakes.length} mistakes`);
  return {
    'A cut-out keyword is listed': shareOf(keywords, 'isListed'),
    'A name used elsewhere is listed after one letter': shareOf(names, 'isListed'),
    'Exactly one diagnostic, within a token of the mistake': shareOf(mistakes, 'isPlaced'),
    'A fix restores the text': shareOf(mistakes, 'isRestored'),
    '  after a token is deleted': shareOf(ofKind('delete'), 'isRestored'),
    '  after two are swapped': shareOf(ofKind('swap'), 'isRestored'),
    '  after one is misspelt': shareOf(ofKind('misspell'), 'isRestored'),
    'The only fix gives another text': shareOf(mistakes, 'isMisled'),
    'In 1,000 lines: exactly one diagnostic, within a token': shareOf(inLong, 'isPlaced'),
    'In 1,000 lines: a fix restores the text': shareOf(inLong, 'isRestored'),
    'In 1,000 lines: the only fix gives another text': shareOf(inLong, 'isMisled'),
  };
}

// A grammar with nothing to measure in a row, as JSON has no names, is left out of that row's mean.
const percent = (share) => (Number.isNaN(share) ? '-' : `${(100 * share).toFixed(1)}%`);
const scores = readGrammars().map((grammar) => [grammar.name, scoresOf(grammar)]);
const rows = Object.keys(scores[0]?.[1] ?? {}).map((row) => {
  const shares = scores.map(([name, own]) => [name, own[row]]);
  shares.push(['mean', mean(shares.map(([, share]) => share).filter((share) => !Number.isNaN(share)))]);
  return [row, Object.fromEntries(shares.map(([name, share]) => [name, percent(share)]))];
});
if (rows.length > 0) console.table(Object.fromEntries(rows));
