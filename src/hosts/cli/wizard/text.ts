import { textsOf } from '../../../catalogue/texts.js';
import { type Placeholders, strings } from '../../../generated/wizard-strings.js';

export const text = textsOf<Placeholders>(strings);
