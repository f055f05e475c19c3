import { AwsError, notImplemented } from '../aws/aws-error.ts';
import type { CloudContext } from '../basics/context.ts';
import type { BucketSpec } from '../template/deployment.ts';
import { decodeAwsChunked } from './aws-chunked.ts';
import type { Location, Objects, ObjectVersion } from './objects.ts';
import { readPostForm } from './post-form.ts';
import { defaultRetention, readRetention, requireObjectLock, retentionAnswer } from './retention.ts';
import { describeUpload } from './upload-headers.ts';

const MAX_KEY_BYTES = 1024;

export function objectOperations({ iam, clock }: CloudContext, objects: Objects) {
  function authorize(role: string, action: string, { bucket, key }: Location): void {
    if (Buffer.byteLength(key) > MAX_KEY_BYTES) throw new AwsError('KeyTooLongError', 'The key is too long');
    iam.require(role, { action, resource: `${bucket.arn}/${key}` });
  }

  function requireVersion(request: Request, location: Location, role: string): ObjectVersion {
    const versionId = new URL(request.url).searchParams.get('versionId');
    const version = objects.find(location, versionId);
    if (version) return version;
    // Only a caller who may list the bucket is told that a key is missing.
    iam.require(role, { action: 's3:ListBucket', resource: location.bucket.arn });
    throw new AwsError(
      versionId ? 'NoSuchVersion' : 'NoSuchKey',
      `Nothing is stored at ${location.key}`,
      404,
    );
  }

  function get(request: Request, location: Location, role: string): Response {
    const query = new URL(request.url).searchParams;
    const versionId = query.get('versionId');
    authorize(role, versionId ? 's3:GetObjectVersion' : 's3:GetObject', location);
    const version = requireVersion(request, location, role);
    const wantsChecksums = request.headers.get('x-amz-checksum-mode') === 'ENABLED';
    const headers = new Headers({
      ...version.headers,
      ...identityOf(version),
      ...(wantsChecksums ? version.checksums : {}),
      'content-length': String(version.size),
      'last-modified': new Date(version.storedAt).toUTCString(),
    });
    for (const [name, value] of query) {
      if (!name.startsWith('response-')) continue;
      if (/[^ -\xff]/.test(value)) throw new AwsError('InvalidArgument', `${name} must be ISO-8859-1 text`);
      headers.set(name.slice('response-'.length), value);
    }
    return new Response(request.method === 'HEAD' ? null : objects.read(version), { headers });
  }

  async function put(request: Request, location: Location, role: string): Promise<Response> {
    authorize(role, 's3:PutObject', location);
    const sent = new Headers([...request.headers]);
    const onlyIfAbsent = sent.get('if-none-match');
    if (onlyIfAbsent && onlyIfAbsent !== '*') throw notImplemented('If-None-Match with an entity tag');
    const isChunked = sent.get('content-encoding')?.includes('aws-chunked');
    const length = sent.get(isChunked ? 'x-amz-decoded-content-length' : 'content-length');
    if (!length) throw new AwsError('MissingContentLength', 'The length of the body must be given', 411);

    const body = request.body ?? [];
    const version = await objects.put(location, isChunked ? decodeAwsChunked(body, sent) : body, (upload) => {
      if (upload.size !== Number(length)) throw new AwsError('IncompleteBody', `Expected ${length} bytes`);
      const description = describeUpload(sent, upload);
      if (onlyIfAbsent && objects.find(location)) {
        throw new AwsError('PreconditionFailed', `${location.key} already exists`, 412);
      }
      return { ...description, ...defaultRetention(location.bucket, sent, clock.now()) };
    });
    return new Response(null, { headers: { ...identityOf(version), ...version.checksums } });
  }

  async function post(request: Request, bucket: BucketSpec): Promise<Response> {
    const { role, fields, file } = await readPostForm(request, bucket.ref, clock.now());
    const location = { bucket, key: fields.get('key') ?? '' };
    if (!location.key) throw new AwsError('InvalidArgument', 'The form has no key');
    authorize(role, 's3:PutObject', location);
    const version = await objects.put(location, file.stream(), (upload) => ({
      ...describeUpload(fields, upload),
      ...defaultRetention(bucket, fields, clock.now()),
    }));
    return new Response(null, { status: 204, headers: identityOf(version) });
  }

  function getRetention(request: Request, location: Location, role: string): Response {
    authorize(role, 's3:GetObjectRetention', location);
    requireObjectLock(location.bucket);
    return retentionAnswer(requireVersion(request, location, role));
  }

  async function putRetention(request: Request, location: Location, role: string): Promise<Response> {
    authorize(role, 's3:PutObjectRetention', location);
    requireObjectLock(location.bucket);
    const retainUntil = await readRetention(request, clock.now());
    const version = requireVersion(request, location, role);
    if (retainUntil < (version.retainUntil ?? 0)) {
      throw new AwsError('AccessDenied', 'A retention cannot be shortened', 403);
    }
    objects.retain(location, version, retainUntil);
    return new Response(null);
  }

  return { get, put, post, getRetention, putRetention };
}

function identityOf({ etag, versionId }: ObjectVersion): Record<string, string> {
  return { etag, 'x-amz-version-id': versionId };
}
