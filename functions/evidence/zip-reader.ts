import {
  type FileEntry,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
} from '@zip.js/zip.js/lib/zip-core-native.js';
import { BrokenLink, requireSize } from './broken-link.ts';
import { fileNames } from './format.ts';

/** The files of a pack. Each is inflated only when a check takes it, and what no check takes is left over. */
export interface PackFiles {
  remaining(): string[];
  has(path: string): boolean;
  take(path: string, maxBytes: number): Promise<Uint8Array>;
}

type ZipError = Error & { reason?: string };

/** What Finder and Explorer leave in a folder that a person has opened. */
const desktopLitter = /(^|\/)(\.DS_Store|Thumbs\.db|desktop\.ini|__MACOSX\/(.*\/)?\._[^/]*)$/;

export async function openPack(zip: Uint8Array): Promise<PackFiles> {
  const entries = withoutWrappingFolder(await listFiles(zip));
  return {
    remaining: () => [...entries.keys()].sort(),
    has: (path) => entries.has(comparable(path)),
    async take(path, maxBytes) {
      const entry = entries.get(comparable(path));
      if (!entry) throw new BrokenLink('file_missing', path, `${path} is missing.`);
      entries.delete(comparable(path));
      // Inflating stops with an error at the declared size, so this bounds it.
      requireSize(entry.uncompressedSize, maxBytes, path);
      return entry.getData(new Uint8ArrayWriter()).catch((error: ZipError) => {
        throw new BrokenLink('zip_unreadable', path, `${path} cannot be unzipped (${causeOf(error)}).`);
      });
    },
  };
}

async function listFiles(zip: Uint8Array): Promise<Map<string, FileEntry>> {
  const files = new Map<string, FileEntry>();
  for await (const entry of entriesOf(zip)) {
    const path = comparable(entry.filename);
    // A folder is recognised by its closing slash, since not every zip tool reads the directory attribute.
    if (path === '' || path.endsWith('/') || desktopLitter.test(path)) continue;
    if (files.has(path)) throw new BrokenLink('duplicate_file', path, `The zip holds ${path} twice.`);
    files.set(path, entry as FileEntry);
  }
  return files;
}

/** Strictly, so that another tool does not show an auditor other files than the ones verified. */
async function* entriesOf(zip: Uint8Array) {
  const reader = new ZipReader(new Uint8ArrayReader(zip), {
    strictness: 'strict',
    filenameValidation: 'balanced',
    useWebWorkers: false,
  });
  try {
    yield* reader.getEntriesGenerator();
  } catch (error) {
    throw new BrokenLink(
      'zip_unreadable',
      'pack',
      `This is not a zip file, or it is damaged or cut short (${causeOf(error as ZipError)}).`,
    );
  }
}

function causeOf(error: ZipError): string {
  return error.reason ?? error.message;
}

/** Both sides of every comparison pass through here, so it does not matter which Unicode version does it. */
function comparable(path: string): string {
  return path.replaceAll('\\', '/').replace(/^\.\//, '').normalize('NFC');
}

/** The pack is the outermost folder that has a head, and nothing may lie outside it. */
function withoutWrappingFolder(files: Map<string, FileEntry>): Map<string, FileEntry> {
  const paths = [...files.keys()];
  const [folder = ''] = paths
    .filter((path) => `/${path}`.endsWith(`/${fileNames.head}`))
    .map((path) => path.slice(0, -fileNames.head.length))
    .sort((one, other) => one.length - other.length);
  const outside = paths.find((path) => !path.startsWith(folder));
  if (outside !== undefined) {
    throw new BrokenLink(
      'unexpected_file',
      outside,
      `${outside} lies beside the pack in ${folder}. Zip that folder alone.`,
    );
  }
  return new Map(Array.from(files, ([path, entry]) => [path.slice(folder.length), entry]));
}
