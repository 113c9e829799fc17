import type { Document, DocumentOptions, Language } from '../../index.js';
import { checkIsLanguage, logError } from '../../workbench/index.js';
import { provideColours } from './colours.js';
import { watchEditors } from './editors.js';
import { Models } from './models.js';
import { type Formatter, provideFormatting, provideHelp, provideNames } from './providers.js';
import type { IDisposable, Model, Monaco } from './types.js';

export type { Formatter, Monaco };

export interface MonacoOptions extends DocumentOptions {
  /** The models of this language are served. It is registered if Monaco does not have it. Default: `clausewise`. */
  languageId?: string | undefined;
  /** Default: the language has no formatting. */
  format?: Formatter | undefined;
}

export interface Registration<Options = object> {
  readonly languageId: string;
  /** Changes the options that are given, and keeps the rest. Those of one `model` are laid over those of all. */
  configure(options: DocumentOptions & Options, model?: Model): void;
  /** The document with a model's text, if the model is served. Ask it at once, and do not edit it. */
  documentOf(model: Model): Document<Options> | undefined;
  /** Takes away the providers and the markers. */
  dispose(): void;
}

/** A call of `clausewise` that has not been disposed. Of those for one language id, only the latest runs. */
interface Service {
  monaco: Monaco;
  languageId: string;
  start(): void;
  stop(): void;
}

const services = new Set<Service>();

const latest = ({ monaco, languageId }: Service) =>
  [...services].findLast((own) => own.monaco.editor === monaco.editor && own.languageId === languageId);

/** Gives help at the cursor to every model of one language id, in any editor, until it is disposed. */
export function clausewise<Options>(
  monaco: Monaco,
  language: Language<Options>,
  options?: MonacoOptions & NoInfer<Options>,
): Registration<Options> {
  if (typeof monaco?.languages?.register !== 'function') throw new TypeError('The first argument must be `monaco`.');
  checkIsLanguage(language);
  const { languageId = 'clausewise', format, onError = logError, ...rest } = options ?? {};
  if (!/^[^'\n]+$/.test(languageId)) throw new RangeError('`languageId` is a name such as `sql`, with no quote in it.');
  // A bad option throws here, to the caller, and not later inside the editor.
  const checked = (own: DocumentOptions) => (language as Language).open('', own) && own;
  let shared = checked({ onError, ...rest });
  const ofModel = new WeakMap<Model, DocumentOptions>();
  const optionsOf = (model: Model) => ({ ...shared, ...ofModel.get(model) });

  let models: Models | undefined;
  let colours: IDisposable | undefined;
  let parts: IDisposable[] = [];
  const service: Service = {
    monaco,
    languageId,
    start() {
      models = new Models(monaco, languageId, language as Language, optionsOf);
      colours = provideColours(monaco, models);
      parts = [
        watchEditors(monaco, models),
        ...provideHelp(monaco, models),
        ...provideNames(monaco, models),
        ...(format ? provideFormatting(monaco, models, format) : []),
        models,
      ];
    },
    stop() {
      for (const part of parts.splice(0)) part.dispose();
      colours?.dispose();
      models = colours = undefined;
    },
  };
  if (!monaco.languages.getLanguages().some(({ id }) => id === languageId))
    monaco.languages.register({ id: languageId });
  latest(service)?.stop();
  services.add(service);
  service.start();

  return {
    languageId,
    configure(changed, model) {
      const all = checked({ ...(model ? optionsOf(model) : shared), ...changed });
      if (model) ofModel.set(model, { ...ofModel.get(model), ...changed });
      else shared = all;
      models?.configure(model);
      // Another mode has other keywords, and a new provider makes every version of Monaco ask again.
      colours?.dispose();
      colours = models && provideColours(monaco, models);
    },
    documentOf: (model) => models?.get(model)?.mirror.document as Document<Options> | undefined,
    dispose() {
      const wasRunning = latest(service) === service;
      services.delete(service);
      service.stop();
      if (wasRunning) latest(service)?.start();
    },
  };
}
