export { CatalogueError } from '../catalogue/validate.js';
export { loadQuestionPack, PackError } from '../clarify/load-pack.js';
export { compileGrammars } from '../compiler/compile.js';
export { checkLanguage, type LanguageProblem } from './gates.js';
export { GrammarError, type LanguageSource, loadLanguage } from './load.js';
