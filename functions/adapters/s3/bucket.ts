import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { GetObjectCommand, PutObjectCommand, S3Client } from '@aws-sdk/client-s3';
import { getSignedUrl } from '@aws-sdk/s3-request-presigner';
import { create as contentDisposition } from 'content-disposition';
import { limits } from '../../contract/limits.ts';
import { clientOptions, isNamed } from '../client-options.ts';

export interface ObjectName {
  Key: string;
  VersionId?: string;
}

export type Bucket = ReturnType<typeof openBucket>;

export function openBucket(name: string) {
  // By default the SDK would put checksums into presigned addresses. We give our own where we write.
  const client = new S3Client({
    ...clientOptions(120),
    requestChecksumCalculation: 'WHEN_REQUIRED',
    responseChecksumValidation: 'WHEN_REQUIRED',
  });

  async function read(object: ObjectName): Promise<Uint8Array | undefined> {
    try {
      const { Body, ContentLength } = await client.send(new GetObjectCommand({ Bucket: name, ...object }));
      if (ContentLength === undefined) return await Body?.transformToByteArray();
      return await fill(new Uint8Array(ContentLength), Body as AsyncIterable<Uint8Array>);
    } catch (error) {
      if (isNamed(error, 'NoSuchKey') || isNamed(error, 'NoSuchVersion')) return undefined;
      throw error;
    }
  }

  /** Gives the new object's version, or nothing if the key was taken. */
  async function putIfAbsent(
    Key: string,
    Body: Uint8Array,
    sha256 = sha256Of(Body),
  ): Promise<string | undefined> {
    const ChecksumSHA256 = sha256.toString('base64');
    for (let attempt = 1; ; attempt += 1) {
      try {
        const put = await client.send(
          new PutObjectCommand({ Bucket: name, Key, Body, ChecksumSHA256, IfNoneMatch: '*' }),
        );
        if (!put.VersionId) throw new Error('The bucket does not keep versions.');
        return put.VersionId;
      } catch (error) {
        if (isNamed(error, 'PreconditionFailed')) return undefined;
        if (attempt === 4 || !isNamed(error, 'ConditionalRequestConflict')) throw error;
        await sleep(100 * attempt);
      }
    }
  }

  /** The first writer wins. Gives what is stored. */
  async function keepFirst(Key: string, bytes: Uint8Array): Promise<Uint8Array> {
    const stored = (await putIfAbsent(Key, bytes)) ? bytes : await read({ Key });
    if (!stored) throw new Error(`${Key} is neither free nor readable.`);
    return stored;
  }

  function downloadUrl(object: ObjectName, as: { name: string; contentType: string }): Promise<string> {
    const command = new GetObjectCommand({
      Bucket: name,
      ...object,
      ResponseContentType: as.contentType,
      // With an ASCII fallback, since S3 takes no other bytes in a header.
      ResponseContentDisposition: contentDisposition(as.name, { fallback: as.name.replace(/[^ -~]/gu, '_') }),
    });
    return getSignedUrl(client, command, { expiresIn: limits.downloadMinutes * 60 });
  }

  return { name, client, read, putIfAbsent, keepFirst, downloadUrl };
}

/** Reads into one buffer. The SDK's `transformToByteArray` holds the chunks and then copies them twice. */
async function fill(bytes: Uint8Array, body: AsyncIterable<Uint8Array>): Promise<Uint8Array> {
  let filled = 0;
  for await (const chunk of body) {
    bytes.set(chunk, filled);
    filled += chunk.length;
  }
  if (filled < bytes.length) throw new Error('An object ended before its stated length.');
  return bytes;
}

export function sha256Of(bytes: Uint8Array): Buffer {
  return createHash('sha256').update(bytes).digest();
}
