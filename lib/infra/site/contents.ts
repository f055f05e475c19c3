import { readdirSync } from 'node:fs';
import { inPackage } from '../../paths/package-root.ts';

export const siteFolder = inPackage('dist', 'web');

export const pages = { console: 'index.html', public: 'public.html' };

/** Here and below, a name that ends in a slash is a folder. These hold files that are named by their hash. */
export const hashedFolders = ['assets/', 'console/'];

const consoleOnly = [pages.console, 'console/'];

/** The top of the built site. */
export function siteEntries(hasConsole: boolean): string[] {
  return readdirSync(siteFolder, { withFileTypes: true })
    .map((entry) => (entry.isDirectory() ? `${entry.name}/` : entry.name))
    .filter((name) => hasConsole || !consoleOnly.includes(name))
    .sort();
}
