import { strings as defaults, type Placeholders } from '../../generated/mcp-strings.js';
import { textsOf } from '../../workbench/index.js';
import { strings } from '../io/program-strings.js';

export const text = textsOf<Placeholders>(defaults, strings);
