import { readFileSync } from 'node:fs';
import { inPackage } from '../../lib/paths/package-root.ts';

const guide = readFileSync(inPackage('docs', 'integrating.md'), 'utf8');

const blocksIn = (text: string, language: string) =>
  [...text.matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\`$`, 'gms'))].map(([, block = '']) => block);

export const shellBlocks = blocksIn(guide, 'sh').map((block) => block.trim());
export const codeBlocks = blocksIn(guide, 'ts');

/** The files that the guide prints, each under a link to it. */
export const listings = [...guide.matchAll(/\]\(\.\.\/(examples\/\S+)\)\n\n```ts\n(.*?)^```$/gms)].map(
  ([, path = '', text = '']) => ({ path, text }),
);

export function commandsUnder(heading: string): string {
  const section = guide.split(/^## /m).find((text) => text.startsWith(`${heading}\n`)) ?? '';
  const [block, ...others] = blocksIn(section, 'sh');
  if (!block || others.length > 0) throw new Error(`Expected one block of commands under "${heading}".`);
  return block.trim();
}
