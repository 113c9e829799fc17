import { textsOf } from '../../catalogue/texts.js';
import { type Placeholders, strings } from '../../generated/repl-strings.js';

export const text = textsOf<Placeholders>(strings);
