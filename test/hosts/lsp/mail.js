import { startLanguageServer } from 'clausewise/lsp';
import { mail } from '../../support/mail.js';

startLanguageServer(mail);
