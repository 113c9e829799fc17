import { strings as defaults, type Placeholders } from '../../generated/lsp-strings.js';
import type { Strings } from '../../index.js';
import { textsOf } from '../../workbench/index.js';

export const lspText = (strings: Strings | undefined) => textsOf<Placeholders>(defaults, strings);
