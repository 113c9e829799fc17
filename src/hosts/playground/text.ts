import { textsOf } from '../../catalogue/texts.js';
import { type Placeholders, strings } from '../../generated/playground-strings.js';

export const text = textsOf<Placeholders>(strings);
