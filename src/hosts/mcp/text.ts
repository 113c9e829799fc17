import { textsOf } from '../../catalogue/texts.js';
import { type Placeholders, strings } from '../../generated/mcp-strings.js';

export const text = textsOf<Placeholders>(strings);
