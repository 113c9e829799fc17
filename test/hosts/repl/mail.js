import { startRepl } from 'clausewise/repl';
import { mail } from '../../support/mail.js';

await startRepl({ language: mail, evaluate: () => 'Sent.' });
