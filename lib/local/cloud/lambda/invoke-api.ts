import { notImplemented } from '../aws/aws-error.ts';
import type { AwsService } from '../aws/caller.ts';
import { parseJson } from '../aws/json-protocol.ts';
import type { CloudContext } from '../basics/context.ts';
import type { Functions } from './functions.ts';

export function invokeApi({ iam }: CloudContext, functions: Functions): AwsService {
  return async (request, caller) => {
    const { pathname } = new URL(request.url);
    const name = /^\/2015-03-31\/functions\/([^/]+)\/invocations$/.exec(pathname)?.[1];
    if (!name) throw notImplemented(`Lambda's ${request.method} ${pathname}`);
    const type = request.headers.get('x-amz-invocation-type') ?? 'RequestResponse';
    if (type !== 'RequestResponse') throw notImplemented(`the invocation type ${type}`);

    const { arn } = functions.specOf(decodeURIComponent(name));
    iam.require(caller.role, { action: 'lambda:InvokeFunction', resource: arn });
    const payload = (await request.text()) || '{}';
    parseJson(payload, 'InvalidRequestContentException');

    const outcome = await functions.invoke(arn, payload, caller.epoch);
    const headers = { 'content-type': 'application/json', 'x-amz-executed-version': '$LATEST' };
    if ('payload' in outcome) return new Response(outcome.payload, { headers });
    return Response.json(outcome.error, { headers: { ...headers, 'x-amz-function-error': 'Unhandled' } });
  };
}
