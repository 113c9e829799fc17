import { statSync } from 'node:fs';
import { join, sep } from 'node:path';
import type { Document, DocumentOptions } from '../../index.js';
import { type DialectName, editBetween, textWith, withLineFeeds } from '../../workbench/index.js';
import type { Project } from '../../workbench/project/index.js';
import { strings } from '../io/program-strings.js';
import { Projects, realPathOf } from '../io/project/index.js';
import { text } from './text.js';
import { refuseFileName } from './tools.js';

interface Source {
  text: string;
  path?: string | undefined;
  dialect?: DialectName | undefined;
  mode: string;
  schema?: string | undefined;
}

/** The projects as they were read for one dialect, mode and schema. */
interface Reading extends Pick<Source, 'dialect' | 'mode' | 'schema'> {
  projects: Projects;
  /** By path, the state of each file and folder that was read or looked for. */
  stamps: Map<string, string | undefined>;
  warnings: string[];
}

const MOST_PROBLEMS = 10;

/** An agent sends the same schema, and much the same text, call after call. So the last document is kept, and edited. */
export class Documents {
  private reading: Reading | undefined;
  private last: { options: DocumentOptions; document: Document } | undefined;
  private readonly problems = new WeakMap<Project, string[]>();

  async open(source: Source) {
    const script = withLineFeeds(source.text);
    const { projects, warnings } = this.read(source);
    const { project, path } = await projects.find(placeOf(source), script);
    if (!project.language.modes.includes(source.mode))
      throw new Error(textWith(strings)('cli.dialect.no_simple_mode', { dialect: String(project.settings.dialect) }));
    const options = project.optionsFor(path);
    if (this.last?.options !== options) this.last = { options, document: project.open(path, script) };
    const { document } = this.last;
    // Another call may come between this one and its use of the document, so the edit is made only then.
    const current = () => {
      if (document.text !== script) document.edit(editBetween(document.text, script));
      return document;
    };

    const own =
      this.problems.get(project) ??
      (source.schema?.trim() ? project.schemaProblems().map(({ message }) => message) : projects.problemsOf(project));
    this.problems.set(project, own);
    const problems = [...warnings, ...own.slice(0, MOST_PROBLEMS)].slice(0, MOST_PROBLEMS);
    return {
      document: current,
      diagnostics: () => project.diagnostics(path, current()),
      problems: problems.length > 0 ? { schema_problems: problems } : {},
    };
  }

  private read({ dialect, mode, schema }: Source): Reading {
    const last = this.reading;
    const isAlike = last && last.dialect === dialect && last.mode === mode && last.schema === schema;
    if (isAlike && [...last.stamps].every(([path, stamp]) => stampOf(path) === stamp)) return last;
    refuseFileName('schema', schema ?? '');
    const stamps: Reading['stamps'] = new Map();
    const warnings: string[] = [];
    const projects = new Projects({
      dialect,
      dialectOption: 'input',
      mode,
      strings,
      ddl: schema?.trim() ? withLineFeeds(schema) : undefined,
      watch: (path) => stamps.has(path) || stamps.set(path, stampOf(path)),
      warn: (message) => warnings.push(message),
    });
    this.reading = { dialect, mode, schema, projects, stamps, warnings };
    return this.reading;
  }
}

/** A caller must not choose which of the machine's folders are read. */
function placeOf({ path }: Source): string | undefined {
  if (!path) return undefined;
  const [own, folder] = [realPathOf(path), realPathOf('.')];
  if (!own.startsWith(join(folder, sep))) throw new Error(text('message.mcp.outside', { folder }));
  return own;
}

function stampOf(path: string): string | undefined {
  try {
    const found = statSync(path, { throwIfNoEntry: false });
    return found && `${found.ino} ${found.size} ${found.mtimeMs} ${found.mode}`;
  } catch {
    return undefined;
  }
}
