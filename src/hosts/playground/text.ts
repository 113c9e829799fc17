import { type Placeholders as Own, strings as own } from '../../generated/playground-strings.js';
import { type Placeholders as Shared, strings as shared } from '../../generated/workbench-strings.js';
import { textsOf } from '../../workbench/index.js';
import { strings } from './strings.js';

export const text = textsOf<Own & Shared>({ ...shared, ...own }, strings);
