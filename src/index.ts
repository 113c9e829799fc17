export type {
  Block,
  Completion,
  CompletionItem,
  Concept,
  Diagnostic,
  DocumentTree,
  Fix,
  Fold,
  Highlight,
  NameReference,
  OutlineItem,
  Reference,
  Refusal,
  Renaming,
  Slot,
  StatementInfo,
  SymbolInfo,
  SymbolName,
  SyntaxNode,
} from './assist/answers.js';
export type { BegunCompletion, CompletionOptions } from './assist/candidates.js';
export { defineLanguage } from './assist/define.js';
export type { GrammarNames, LanguageDefinition, Mode, NameOptions } from './assist/definition.js';
export type { Document, DocumentOptions } from './assist/document.js';
export { LanguageError } from './assist/guard/language-error.js';
export type { Language } from './assist/language.js';
export type { Strings } from './catalogue/catalogue.js';
export type { Severity } from './driver/finding.js';
export type { Edit, Range, TreeNode } from './driver/tree.js';
export { type RenderOptions, render } from './render/render.js';
