import type { QuestionDraft, QuestionOption } from './question.js';

/** A pack, as in its YAML. strings/pack.schema.json describes each key. */
export interface QuestionPack {
  name: string;
  negations?: string[];
  ignore?: string[];
  templates: Record<string, QuestionTemplate>;
}

export interface QuestionTemplate extends QuestionDraft {
  options?: (Pick<QuestionOption, 'id'> & Partial<QuestionOption> & { said?: string[] })[];
  when: { always?: boolean; says?: string[]; unless?: string[]; flagged?: string[]; lacksColumns?: string[] };
  columns?: ColumnFit;
}

export interface ColumnFit {
  type?: 'date' | 'number' | 'boolean' | 'text';
  named?: string[];
  prefer?: string[];
}

/** A column of the host's table. `type` may be a data-hint type or an SQL one. */
export interface TableColumn {
  name: string;
  type?: string | undefined;
  /** A few of its values, to show beside it. */
  examples?: readonly string[] | undefined;
}

/** What the answers resolve to, by question id. */
export type ResolvedValues = Record<string, unknown>;
