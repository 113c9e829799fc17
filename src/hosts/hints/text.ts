import { textsOf } from '../../catalogue/texts.js';
import { type Placeholders, strings } from '../../generated/dialog-strings.js';

export const text = textsOf<Placeholders>(strings);
