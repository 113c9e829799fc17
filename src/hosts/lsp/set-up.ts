import type { Diagnostic, Document, DocumentOptions, Edit, Language, Range, SymbolInfo } from '../../index.js';
import type { NamesAcrossFiles, NamesRequest } from './shared-names.js';

export interface Workspace {
  /** The editor's settings for this server, unchecked. */
  settings: Readonly<Record<string, unknown>>;
  /** The workspace folder that this run is for, or else the working directory. */
  folder: string;
  /** All the workspace folders. The first also serves the files that are in none. */
  folders: readonly string[];
  /** Has the set-up run again when this file or folder changes, comes or goes. Call it before you read the file. */
  watch(path: string): void;
  /** Shows a message, unless the last set-up showed it too. */
  warn(message: string): void;
}

export interface EditorFile {
  uri: string;
  languageId: string;
  /** The last part of the URI's path, decoded, and with no query or fragment. */
  name: string;
  /** A buffer that is not on disk has none. */
  path: string | undefined;
  text: string;
}

/** How one file is served. */
export interface Service {
  language: Language;
  /** For `language.open`. The file is checked again only if one of them is not the same value as before. */
  options?: DocumentOptions & Record<string, unknown>;
  /** What to report for the file. Default: the document's own diagnostics. */
  diagnostics?(document: Document): Diagnostic[];
  /** Where a name is declared, if the file itself does not declare it. The range is in `text`. */
  findDefinition?(symbol: SymbolInfo): (Range & { path: string; text: string }) | undefined;
  /** The edits that lay out a text, or just a range of it. The server announces this with the option `formats`. */
  format?(text: string, range: Range | undefined): Edit[];
  /** @internal Answers for the name at a cursor, from all the files that share it. Default: the document's own. */
  namesAt?(request: NamesRequest): Promise<NamesAcrossFiles>;
}

export type Chooser = (file: EditorFile) => Service | undefined | Promise<Service | undefined>;

/**
 * Runs for each workspace folder: at the start, and after each change of the settings or of a watched file. If it
 * throws, the last one stands.
 */
export type SetUp = (workspace: Workspace) => Chooser | Promise<Chooser>;
