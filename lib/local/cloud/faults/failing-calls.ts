import { DropConnection } from '../../basics/drop-connection.ts';
import { AwsError } from '../aws/aws-error.ts';
import type { Handler } from '../server.ts';
import type { FaultKind, Faults } from './faults.ts';
import { laggingIndex } from './lagging-index.ts';

/** The share of injected failures that also fail each of the SDK's own retries, and so reach the caller's code. */
const LASTING_SHARE = 0.4;

const refusals: Partial<Record<FaultKind, () => AwsError>> = {
  'table.throttle': () => new AwsError('ProvisionedThroughputExceededException', 'An injected fault'),
  'service.throttle': () => new AwsError('ThrottlingException', 'An injected fault'),
  'kms.fail': () => new AwsError('KMSInternalException', 'An injected fault', 500),
};

/** Stands between callers and the AWS services, and fails the calls that the plan says to. */
export function failingCalls(faults: Faults) {
  const lasting = new Map<string, FaultKind>();
  const queryLate = laggingIndex(faults);

  function faultFor(service: string, { headers }: Request, operation: string): FaultKind | undefined {
    const callId = headers.get('amz-sdk-invocation-id') ?? '';
    const isRetry = /attempt=(?!1\b)/.test(headers.get('amz-sdk-request') ?? '');
    if (isRetry) return lasting.get(callId);
    const kind = possibleFaults(service, operation).find(faults.strikes);
    if (kind && faults.drawFor(kind, 'lasts') < LASTING_SHARE) lasting.set(callId, kind);
    return kind;
  }

  return async (service: string, request: Request, serve: Handler): Promise<Response> => {
    const operation = request.headers.get('x-amz-target')?.split('.').at(-1) ?? '';
    const kind = faultFor(service, request, operation);
    if (!kind) return operation === 'Query' ? queryLate(request, serve) : serve(request);
    if (kind === 'table.conflict') throw await conflictOver(request, operation);
    const refusal = refusals[kind]?.();
    if (refusal) throw refusal;
    await serve(request).catch((error) => {
      if (!(error instanceof AwsError)) throw error;
    });
    throw new DropConnection();
  };
}

function possibleFaults(service: string, operation: string): FaultKind[] {
  if (service === 'kms') return ['kms.fail'];
  // S3 is not throttled here, since its errors are XML and the injected ones are JSON.
  if (service === 's3') return ['service.answer_lost'];
  if (service !== 'dynamodb') return ['service.throttle', 'service.answer_lost'];
  const isRead = /Get|Query/.test(operation);
  return isRead ? ['table.throttle'] : ['table.throttle', 'table.conflict', 'table.answer_lost'];
}

async function conflictOver(request: Request, operation: string): Promise<AwsError> {
  const message = 'An injected fault';
  if (operation !== 'TransactWriteItems') return new AwsError('TransactionConflictException', message);
  const { TransactItems }: { TransactItems: object[] } = await request.json();
  const CancellationReasons = TransactItems.map((_, at) => ({ Code: at ? 'None' : 'TransactionConflict' }));
  return new AwsError('TransactionCanceledException', message, 400, { CancellationReasons });
}
