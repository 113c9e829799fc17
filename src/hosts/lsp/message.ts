import { printable } from '../../workbench/index.js';

/** For a message that an editor pops up. VS Code would make a link of `[text](command:…)` in a name that it quotes. */
export const popUpText = (message: string) => printable(message).replaceAll('](', '] (');
