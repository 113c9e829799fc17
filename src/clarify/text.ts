import { textsOf } from '../catalogue/texts.js';
import { type Placeholders, strings } from '../generated/clarify-strings.js';

export const text = textsOf<Placeholders>(strings);
