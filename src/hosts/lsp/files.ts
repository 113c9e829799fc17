import type { DidChangeTextDocumentParams, TextDocumentItem } from 'vscode-languageserver/node';
import type { LanguageError, Strings } from '../../index.js';
import { Lines, textWith, withLineFeeds } from '../../workbench/index.js';
import { type EditorText, OpenFile } from './open-file.js';
import type { Chooser, Service } from './set-up.js';
import { fileNameOf, pathOf, placeOf } from './uri.js';

interface Host {
  strings: Strings | undefined;
  /** There is none before the first set-up of the file's folder has ended. */
  chooserFor(path: string | undefined): Chooser | undefined;
  /** Sends a file's diagnostics to the editor. With no `file`, it clears them. */
  publish(uri: string, file: OpenFile | undefined): void;
  warn(message: string): void;
  log(message: string): void;
}

interface Entry extends EditorText {
  /** What the set-up chose. The file itself may have had to do without the options. */
  service?: Service | undefined;
  file?: OpenFile | undefined;
  /** Set while the set-up is still choosing. */
  choosing?: Promise<boolean> | undefined;
  timer?: NodeJS.Timeout;
  /** How long the last slice of its check took. */
  checkMs: number;
}

const LONGEST_WAIT_MS = 300;

/** The editor's open files, kept in step with its edits and with the set-up. */
export class Files {
  private readonly entries = new Map<string, Entry>();
  private readonly warnedOf = new Set<string>();

  constructor(private readonly host: Host) {}

  get(uri: string): OpenFile | undefined {
    return this.entries.get(uri)?.file;
  }

  /** What to wait for before a file that has just been opened can answer. */
  opening(uri: string): Promise<unknown> | undefined {
    const entry = this.entries.get(uri);
    return entry?.file ? undefined : entry?.choosing?.then(() => this.opening(uri));
  }

  all(): readonly EditorText[] {
    return [...this.entries.values()];
  }

  versionOf(uri: string): number | undefined {
    return this.entries.get(uri)?.version;
  }

  open({ uri, languageId, version, text: content }: TextDocumentItem): void {
    clearTimeout(this.entries.get(uri)?.timer);
    const entry = { uri, languageId, version, lines: new Lines(content), checkMs: 0 };
    this.entries.set(uri, entry);
    this.serve(entry);
  }

  change({ textDocument: { uri, version }, contentChanges }: DidChangeTextDocumentParams): void {
    const entry = this.entries.get(uri);
    if (!entry) return;
    const { lines } = entry;
    entry.version = version;
    for (const change of contentChanges) {
      const replaced = 'range' in change && change.range ? lines.offsets(change.range) : { from: 0, to: lines.length };
      const edit = { ...replaced, insert: change.text };
      lines.edit(edit);
      try {
        entry.file?.edit(edit);
      } catch {
        // It has grown past the limit. Opening it again says so.
        entry.file = undefined;
      }
    }
    if (!entry.file && entry.service) entry.file = this.opened(entry, entry.service);
    if (entry.service) this.checkSoon(entry);
  }

  close(uri: string): void {
    clearTimeout(this.entries.get(uri)?.timer);
    this.entries.delete(uri);
    this.host.publish(uri, undefined);
  }

  closeAll(): void {
    for (const { timer } of this.entries.values()) clearTimeout(timer);
    this.entries.clear();
  }

  /** Applies the set-ups as they are now. Gives whether any file's language or options changed. */
  async serveAgain(): Promise<boolean> {
    this.warnedOf.clear();
    return (await Promise.all([...this.entries.values()].map((entry) => this.serve(entry)))).includes(true);
  }

  private serve(entry: Entry): boolean | Promise<boolean> {
    const { uri, languageId, lines } = entry;
    const choose = this.host.chooserFor(placeOf(uri));
    if (!choose) return false;
    const chosen = choose({
      uri,
      languageId,
      name: fileNameOf(uri),
      path: pathOf(uri),
      text: withLineFeeds(lines.text),
    });
    entry.choosing = undefined;
    if (!(chosen instanceof Promise)) return this.use(entry, chosen);
    const choosing: Promise<boolean> = chosen
      .catch((error) => {
        this.warnOnce(uri, error instanceof Error ? error.message : String(error));
        return entry.service;
      })
      .then((service) => {
        if (entry.choosing !== choosing) return false;
        entry.choosing = undefined;
        return this.entries.get(uri) === entry && this.use(entry, service);
      });
    entry.choosing = choosing;
    return choosing;
  }

  private use(entry: Entry, service: Service | undefined): boolean {
    const { uri, languageId, service: old, file } = entry;
    entry.service = service;
    if (!service) this.host.log(textWith(this.host.strings)('cli.lsp.not_served', { uri, languageId }));
    if (service && old && file && readsAlike(service, old)) {
      file.service = service;
      return false;
    }
    entry.file = service && this.opened(entry, service);
    if (service || old) this.checkSoon(entry);
    return old !== undefined;
  }

  /** A mistake in the settings leaves the file with the language's defaults. */
  private opened(source: EditorText, service: Service): OpenFile | undefined {
    const { strings } = this.host;
    const text = textWith(strings);
    const { onError } = this;
    try {
      return new OpenFile(source, service, { strings, onError, ...service.options });
    } catch (error) {
      const reason = (error as Error).message;
      try {
        const file = new OpenFile(source, service, { strings, onError });
        this.warnOnce(reason, text('cli.lsp.options_ignored', { reason }));
        return file;
      } catch {
        this.warnOnce(source.uri, text('cli.lsp.not_opened', { uri: source.uri, reason }));
        return undefined;
      }
    }
  }

  private warnOnce(about: string, message: string): void {
    if (!this.warnedOf.has(about)) this.host.warn(message);
    this.warnedOf.add(about);
  }

  /** A function that fails may do so at each key, so only the log has every failure. */
  private readonly onError = ({ key, message, cause }: LanguageError) => {
    this.warnOnce(key, message);
    this.host.log(cause instanceof Error ? `${message}\n${cause.stack}` : message);
  };

  /** A file is checked at once, in slices. One with a slow slice waits for a pause, so that typing is not held up. */
  private checkSoon(entry: Entry): void {
    clearTimeout(entry.timer);
    const check = () => {
      const start = performance.now();
      if (entry.file && !entry.file.checkSlice()) entry.timer = setTimeout(check);
      else this.host.publish(entry.uri, entry.file);
      entry.checkMs = performance.now() - start;
    };
    entry.timer = setTimeout(check, Math.min(entry.checkMs, LONGEST_WAIT_MS));
  }
}

function readsAlike({ language, options = {} }: Service, { language: before, options: old = {} }: Service): boolean {
  return language === before && Object.keys({ ...options, ...old }).every((key) => options[key] === old[key]);
}
