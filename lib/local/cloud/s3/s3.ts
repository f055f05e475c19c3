import { html } from 'hono/html';
import { AwsError, notImplemented } from '../aws/aws-error.ts';
import type { CloudContext } from '../basics/context.ts';
import { readBody } from '../basics/request-body.ts';
import type { BucketSpec } from '../template/deployment.ts';
import { bucketCors } from './bucket-cors.ts';
import { objectOperations } from './object-operations.ts';
import { openObjects } from './objects.ts';
import { presignerOf } from './signatures.ts';

const knownParameters = /^(x-id|versionId|retention|response-.+|x-amz-.+)$/i;
const unimplementedHeaders =
  /^(range|if-match|x-amz-(copy-source|tagging|acl|bypass-.+|object-lock-.+|server-side-encryption-.+))$/;

/** Path-style S3, which is what the SDK speaks to an IP address. */
export async function openS3(context: CloudContext) {
  const operations = objectOperations(context, await openObjects(context));

  function bucketOf(request: Request): BucketSpec | undefined {
    const name = new URL(request.url).pathname.split('/')[1];
    return context.deployment.buckets.find(({ ref }) => ref === name);
  }

  async function route(request: Request, bucket: BucketSpec | undefined, signer?: string): Promise<Response> {
    if (!bucket) throw new AwsError('NoSuchBucket', 'There is no such bucket', 404);
    const { method } = request;
    if (method === 'OPTIONS') {
      if (!bucketCors(bucket, request))
        throw new AwsError('AccessForbidden', 'No CORS rule allows this', 403);
      return new Response(null);
    }
    const url = new URL(request.url);
    const key = keyOf(url);
    if (method === 'POST' && !key && !url.search) return operations.post(request, bucket);

    const role = signer ?? presignerOf(request, context.clock.now());
    const unimplemented =
      [...url.searchParams.keys()].find((name) => !knownParameters.test(name)) ??
      [...request.headers.keys()].find((name) => unimplementedHeaders.test(name));
    if (unimplemented) throw notImplemented(`S3's ${unimplemented}`);
    if (url.searchParams.has('retention')) {
      if (key && method === 'GET') return operations.getRetention(request, { bucket, key }, role);
      if (key && method === 'PUT') return operations.putRetention(request, { bucket, key }, role);
      throw notImplemented(`S3's ${method} of a retention`);
    }
    if (key && (method === 'GET' || method === 'HEAD')) return operations.get(request, { bucket, key }, role);
    if (key && method === 'PUT') return operations.put(request, { bucket, key }, role);
    throw notImplemented(`S3's ${method} ${url.pathname}`);
  }

  return {
    owns: (request: Request) => bucketOf(request) !== undefined,
    /** Without a signer from the `Authorization` header, the request must be presigned. */
    async serve(request: Request, signer?: string): Promise<Response> {
      const bucket = bucketOf(request);
      const response = await route(request, bucket, signer).catch(async (error) => {
        if (!(error instanceof AwsError)) throw error;
        // A client that is still sending would see a broken connection instead of the refusal.
        if (!request.bodyUsed) await readBody(request, 0);
        return xmlError(error);
      });
      const cors = bucket && bucketCors(bucket, request);
      for (const [name, value] of Object.entries(cors ?? {})) response.headers.set(name, value);
      return response;
    },
  };
}

function keyOf({ pathname }: URL): string {
  try {
    return decodeURIComponent(pathname.split('/').slice(2).join('/'));
  } catch {
    throw new AwsError('InvalidURI', 'The key is not well encoded');
  }
}

function xmlError({ name, message, status }: AwsError): Response {
  const body = html`<Error><Code>${name}</Code><Message>${message}</Message></Error>`;
  return new Response(String(body), { status, headers: { 'content-type': 'application/xml' } });
}
