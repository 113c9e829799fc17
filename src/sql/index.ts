import { strings } from '../generated/sql-strings.js';
import { defineLanguage } from '../toolkit.js';
import { modes } from './modes.js';

export const sql = defineLanguage({ modes, strings });
