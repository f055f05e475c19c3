import { Duration } from 'aws-cdk-lib';
import { AccessLogFormat } from 'aws-cdk-lib/aws-apigateway';
import {
  CorsHttpMethod,
  HttpApi,
  HttpMethod,
  type HttpStage,
  LogGroupLogDestination,
} from 'aws-cdk-lib/aws-apigatewayv2';
import { HttpLambdaIntegration } from 'aws-cdk-lib/aws-apigatewayv2-integrations';
import type { Construct } from 'constructs';
import { createLogGroup } from './basics/log-group.ts';
import { acceptFinding } from './basics/nag.ts';
import type { ParafFunction } from './basics/paraf-function.ts';
import type { Settings } from './defaults.ts';
import type { Functions } from './functions.ts';

// Not ANY, which would send browsers' preflight requests to the functions.
const methods = [
  HttpMethod.GET,
  HttpMethod.HEAD,
  HttpMethod.POST,
  HttpMethod.PUT,
  HttpMethod.PATCH,
  HttpMethod.DELETE,
];

// No headers and no query string: they hold tokens and people's addresses.
const accessLogLine = {
  requestId: '$context.requestId',
  time: '$context.requestTime',
  ip: '$context.identity.sourceIp',
  method: '$context.httpMethod',
  path: '$context.path',
  status: '$context.status',
  milliseconds: '$context.responseLatency',
  error: '$context.error.responseType',
};

export function createApi(scope: Construct, functions: Functions, settings: Settings): HttpStage {
  const { origins, throttle } = settings;
  const corsPreflight = {
    allowOrigins: [...origins],
    allowMethods: [CorsHttpMethod.ANY],
    allowHeaders: ['authorization', 'content-type', 'idempotency-key', 'paraf-origin'],
    exposeHeaders: ['retry-after', 'content-disposition'],
    maxAge: Duration.hours(1),
  };
  const api = new HttpApi(scope, 'Api', {
    corsPreflight: origins.length > 0 ? corsPreflight : undefined,
    createDefaultStage: false,
    disableExecuteApiEndpoint: settings.domain !== undefined,
  });
  const stage = api.addStage('DefaultStage', {
    autoDeploy: true,
    throttle: { rateLimit: throttle.requestsPerSecond, burstLimit: throttle.burst },
    accessLogSettings: {
      destination: new LogGroupLogDestination(createLogGroup(api, 'AccessLogs', settings)),
      format: AccessLogFormat.custom(JSON.stringify(accessLogLine)),
    },
  });
  const addRoutes = (id: string, path: string, { lambda }: ParafFunction, whyOpen: string) => {
    const integration = new HttpLambdaIntegration(id, lambda);
    for (const route of api.addRoutes({ path, methods, integration })) acceptFinding(route, 'APIG4', whyOpen);
  };
  addRoutes(
    'Api',
    '/v1/{proxy+}',
    functions.api,
    "The function checks each token and API key. The gateway's authorizer takes no keys, and passes ID tokens.",
  );
  addRoutes(
    'Public',
    '/v1/public/{proxy+}',
    functions.public,
    'Outside signers have no account. The function checks their link and one-time code.',
  );
  addRoutes(
    'Scim',
    '/scim/v2/{proxy+}',
    functions.scim,
    'The function checks the SCIM token, which is no JWT.',
  );
  return stage;
}
