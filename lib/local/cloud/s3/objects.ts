import { createHash, randomUUID } from 'node:crypto';
import { createReadStream, createWriteStream } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { crc32 } from 'node:zlib';
import type { CloudContext } from '../basics/context.ts';
import type { BucketSpec } from '../template/deployment.ts';

export interface Location {
  readonly bucket: BucketSpec;
  readonly key: string;
}

/** Bytes on disk, with their digests. */
export interface Upload {
  readonly versionId: string;
  readonly size: number;
  readonly digests: Record<'md5' | 'sha256' | 'crc32', Buffer>;
}

export interface ObjectVersion {
  readonly versionId: string;
  readonly size: number;
  readonly etag: string;
  readonly storedAt: number;
  /** Content type, metadata and the like, to be given back as they came. */
  readonly headers: Record<string, string>;
  readonly checksums: Record<string, string>;
  /** The end of its Object Lock, which is always in governance mode. */
  readonly retainUntil?: number;
}

/** Looks at a finished upload. It throws to refuse it, or says what to store with it. */
export type Acceptance = (upload: Upload) => Pick<ObjectVersion, 'headers' | 'checksums' | 'retainUntil'>;

export type Objects = Awaited<ReturnType<typeof openObjects>>;

/** Each version is a file named by its id, so no key ever becomes a path. */
export async function openObjects({ store, dataDir, clock }: CloudContext) {
  const folder = join(dataDir, 'objects');
  await mkdir(folder, { recursive: true });
  const index = await store.collection<ObjectVersion[]>('objects');
  const nameOf = ({ bucket, key }: Location) => `${bucket.ref}/${key}`;
  const versionsAt = (location: Location) => index.get(nameOf(location)) ?? [];

  return {
    find(location: Location, versionId?: string | null): ObjectVersion | undefined {
      return versionsAt(location).findLast((version) => !versionId || version.versionId === versionId);
    },
    read(version: ObjectVersion): ReadableStream {
      return Readable.toWeb(createReadStream(join(folder, version.versionId))) as ReadableStream;
    },
    retain(location: Location, { versionId }: ObjectVersion, retainUntil: number): void {
      const versions = versionsAt(location).map((version) =>
        version.versionId === versionId ? { ...version, retainUntil } : version,
      );
      index.set(nameOf(location), versions);
    },
    /** `accept` and the new version happen in one step, so of two racing conditional writes one loses. */
    async put(location: Location, body: Bytes, accept: Acceptance): Promise<ObjectVersion> {
      const versionId = randomUUID().replaceAll('-', '');
      const file = join(folder, versionId);
      try {
        const upload = { versionId, ...(await writeAndDigest(body, file)) };
        const etag = `"${upload.digests.md5.toString('hex')}"`;
        const version = { versionId, size: upload.size, etag, storedAt: clock.now(), ...accept(upload) };
        index.set(nameOf(location), [...versionsAt(location), version]);
        return version;
      } catch (error) {
        await rm(file, { force: true });
        throw error;
      }
    },
  };
}

type Bytes = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

async function writeAndDigest(body: Bytes, file: string): Promise<Omit<Upload, 'versionId'>> {
  const md5 = createHash('md5');
  const sha256 = createHash('sha256');
  let crc = 0;
  let size = 0;
  async function* digested() {
    for await (const chunk of body) {
      md5.update(chunk);
      sha256.update(chunk);
      crc = crc32(chunk, crc);
      size += chunk.length;
      yield chunk;
    }
  }
  await pipeline(digested, createWriteStream(file));
  const crcBytes = Buffer.alloc(4);
  crcBytes.writeUInt32BE(crc);
  return { size, digests: { md5: md5.digest(), sha256: sha256.digest(), crc32: crcBytes } };
}
