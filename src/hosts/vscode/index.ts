export { type ExtensionOptions, startExtension } from './extension.js';
