import type { ExtensionContext } from 'vscode';
import { startExtension } from '../src/hosts/vscode/index.js';

const languages = ['sql', 'sqlite', 'postgres', 'postgresql', 'pgsql', 'data-hints'];

export const activate = (context: ExtensionContext) => startExtension(context, { server: 'server.mjs', languages });
