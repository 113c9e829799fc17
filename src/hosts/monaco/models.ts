import type { DocumentOptions, Language } from '../../index.js';
import { CHECK_DELAY_MS } from '../../workbench/index.js';
import { Markers } from './markers.js';
import { Mirror } from './mirror.js';
import type { IDisposable, Model, Monaco } from './types.js';

/** What is kept for a model while it has the language. */
export interface OpenModel {
  mirror: Mirror;
  markers: Markers;
}

/** Follows the models that have one language id, as they come, change and go. */
export class Models implements IDisposable {
  private readonly open = new Map<Model, OpenModel & { listener: IDisposable }>();
  private readonly listeners: IDisposable[];

  constructor(
    private readonly monaco: Monaco,
    readonly languageId: string,
    readonly language: Language,
    private readonly optionsOf: (model: Model) => DocumentOptions,
  ) {
    const { editor } = monaco;
    this.listeners = [
      editor.onDidCreateModel((model) => this.get(model)),
      editor.onWillDisposeModel((model) => this.close(model)),
      editor.onDidChangeModelLanguage(({ model }) => this.get(model) ?? this.close(model)),
    ];
    for (const model of editor.getModels()) this.get(model);
  }

  /** Monaco may ask about a model before it has told of it, so one that is not yet open is opened here. */
  get(model: Model | null): OpenModel | undefined {
    if (!model || model.isDisposed() || model.getLanguageId() !== this.languageId) return undefined;
    return this.open.get(model) ?? this.add(model);
  }

  /** Gives the current options to one model, or else to all. */
  configure(only?: Model): void {
    for (const [model, { mirror, markers }] of this.open) {
      if (only && only !== model) continue;
      mirror.document.configure(this.optionsOf(model));
      markers.renew();
    }
  }

  dispose(): void {
    for (const listener of this.listeners) listener.dispose();
    for (const model of this.open.keys()) this.close(model);
  }

  private add(model: Model): OpenModel {
    const mirror = new Mirror(model, this.language, this.optionsOf(model));
    const markers = new Markers(this.monaco, mirror);
    const listener = model.onDidChangeContent((event) => {
      mirror.follow(event);
      markers.renew(CHECK_DELAY_MS);
    });
    const open = { mirror, markers, listener };
    this.open.set(model, open);
    markers.renew();
    return open;
  }

  private close(model: Model): void {
    const open = this.open.get(model);
    this.open.delete(model);
    open?.listener.dispose();
    open?.mirror.close();
    open?.markers.clear();
  }
}
