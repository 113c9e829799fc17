import { type Placeholders, strings } from '../generated/data-hints-strings.js';
import { type Say, say as sayAnything, textsOf } from '../toolkit.js';

export const say: Say<Placeholders> = sayAnything;
export const text = textsOf<Placeholders>(strings);
