// What the workbench needs beyond the public entry point, to present questions.

export { unknownQuestion } from './context.js';
export { takesText, typingHelp } from './question.js';
export { createResponse } from './response.js';
export { questionFor } from './templates.js';
export { textIn } from './text.js';
