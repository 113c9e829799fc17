import { join, sep } from 'node:path';
import type { InitializeParams, WorkspaceFoldersChangeEvent } from 'vscode-languageserver/node';
import { Project } from './project.js';
import type { Chooser, SetUp, Workspace } from './set-up.js';
import { pathOf } from './uri.js';

interface Host {
  settings(scopeUri: string | undefined): Promise<Workspace['settings']>;
  warn(message: string): void;
  onChange(): Promise<void>;
}

/** The workspace folders, each with its own settings and set-up. */
export class Folders {
  /** Set while a folder's first set-up runs. */
  starting: Promise<void> | undefined;
  /** By path. */
  private readonly uris = new Map<string, string>();
  private readonly projects = new Map<string, Project>();
  /** For a workspace with no folder. */
  private readonly fallback: string;

  constructor(
    private readonly setUp: SetUp,
    { workspaceFolders, rootUri, rootPath }: InitializeParams,
    private readonly host: Host,
  ) {
    this.fallback = pathOf(rootUri ?? '') ?? rootPath ?? process.cwd();
    this.add(workspaceFolders ?? []);
  }

  /** That of the innermost folder that holds `path`, or else of the first. */
  chooserFor(path: string | undefined): Chooser | undefined {
    const all = [...this.projects.keys()];
    const holders = all.filter((folder) => path?.startsWith(join(folder, sep)));
    const [folder = ''] = holders.length > 0 ? holders.sort((one, other) => other.length - one.length) : all;
    return this.projects.get(folder)?.choose;
  }

  change({ added, removed }: WorkspaceFoldersChangeEvent): void {
    for (const { uri } of removed) this.uris.delete(pathOf(uri) ?? '');
    this.add(added);
    this.start();
  }

  /** Runs the set-up of each folder that there is now. */
  start(): void {
    const { host, projects } = this;
    const folders = this.uris.size > 0 ? [...this.uris.keys()] : [this.fallback];
    for (const [folder, project] of projects) {
      if (folders.includes(folder)) continue;
      project.close();
      projects.delete(folder);
    }
    for (const folder of folders.filter((own) => !projects.has(own))) {
      const settings = () => host.settings(this.uris.get(folder));
      projects.set(folder, new Project(this.setUp, folder, { ...host, settings, folders: () => [...projects.keys()] }));
    }
    const starting = this.reload().then(() => {
      if (this.starting === starting) this.starting = undefined;
    });
    this.starting = starting;
  }

  async reload(): Promise<void> {
    await Promise.all([...this.projects.values()].map((project) => project.reload({ withSettings: true })));
  }

  close(): void {
    for (const project of this.projects.values()) project.close();
  }

  private add(folders: readonly { uri: string }[]): void {
    for (const { uri } of folders) {
      const path = pathOf(uri);
      if (path) this.uris.set(path, uri);
    }
  }
}
