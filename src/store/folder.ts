import envPaths from 'env-paths';

export const STORE_FILE = 'hints.db';
export const TEMPLATE_FILE = 'hint_templates.yaml';

/** Where saved data lives. */
export function dataFolder(): string {
  return process.env.CLAUSEWISE_HOME || envPaths('clausewise', { suffix: '' }).data;
}
