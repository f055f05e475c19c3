/** The properties of each resource type that the local cloud acts on, with AWS's defaults. */
import { z } from 'zod';

const text = z.string();
const texts = z.array(text);
const oneOrMany = z.union([text.transform((one) => [one]), texts]);
const keySchema = z.array(z.object({ AttributeName: text, KeyType: text }));

export const table = z.object({
  KeySchema: keySchema,
  AttributeDefinitions: z.array(z.object({ AttributeName: text, AttributeType: text })),
  GlobalSecondaryIndexes: z
    .array(z.object({ IndexName: text, KeySchema: keySchema, Projection: z.looseObject({}) }))
    .optional(),
  StreamSpecification: z.object({ StreamViewType: text }).optional(),
});

const retention = z.object({
  Mode: z.literal('GOVERNANCE'),
  Days: z.number().default(0),
  Years: z.number().default(0),
});
export const bucket = z.object({
  ObjectLockEnabled: z.boolean().default(false),
  ObjectLockConfiguration: z
    .object({ Rule: z.object({ DefaultRetention: retention }).optional() })
    .optional(),
  VersioningConfiguration: z.object({ Status: z.literal('Enabled') }),
  CorsConfiguration: z
    .object({
      CorsRules: z.array(
        z.object({
          AllowedOrigins: texts,
          AllowedMethods: texts,
          AllowedHeaders: texts.default([]),
          ExposedHeaders: texts.default([]),
        }),
      ),
    })
    .default({ CorsRules: [] }),
});

export const key = z.object({ KeySpec: z.enum(['ECC_NIST_EDWARDS25519', 'ECC_NIST_P256', 'HMAC_256']) });

export const queue = z.object({
  FifoQueue: z.literal(false).optional(),
  DelaySeconds: z.number().default(0),
  VisibilityTimeout: z.number().default(30),
  RedrivePolicy: z.object({ deadLetterTargetArn: text, maxReceiveCount: z.number() }).optional(),
});

export const lambda = z.object({
  Code: z.object({ S3Key: text }),
  Handler: text,
  Role: text,
  Timeout: z.number().default(3),
  MemorySize: z.number().default(128),
  TracingConfig: z.object({ Mode: text }).optional(),
  Environment: z.object({ Variables: z.record(text, text) }).default({ Variables: {} }),
});

export const mapping = z.object({
  EventSourceArn: text,
  FunctionName: text,
  BatchSize: z.number().default(10),
  MaximumRetryAttempts: z.number().default(-1),
  BisectBatchOnFunctionError: z.literal(false).optional(),
  FunctionResponseTypes: texts.default([]),
  FilterCriteria: z.object({ Filters: z.array(z.object({ Pattern: text })) }).optional(),
  DestinationConfig: z.object({ OnFailure: z.object({ Destination: text }) }).optional(),
});

export const machine = z.object({
  DefinitionString: text,
  DefinitionSubstitutions: z.record(text, text).default({}),
  RoleArn: text,
});

export const rule = z.object({
  ScheduleExpression: text.regex(/^rate\(\d+ (minute|hour|day)s?\)$/),
  State: text.default('ENABLED'),
  Targets: z.array(z.object({ Arn: text, Input: text.optional() })),
});

export const api = z.object({
  CorsConfiguration: z
    .object({
      AllowOrigins: texts.default([]),
      AllowMethods: texts.default([]),
      AllowHeaders: texts.default([]),
      ExposeHeaders: texts.default([]),
      MaxAge: z.number().optional(),
    })
    .optional(),
});
export const route = z.object({
  RouteKey: text,
  Target: text,
  AuthorizationType: z.literal('NONE').optional(),
});
export const integration = z.object({ IntegrationUri: text, PayloadFormatVersion: z.literal('2.0') });

const operator = z.enum([
  'StringEquals',
  'StringLike',
  'ForAllValues:StringEquals',
  'ForAllValues:StringLike',
]);
const statement = z.strictObject({
  Sid: text.optional(),
  Effect: z.enum(['Allow', 'Deny']),
  Action: oneOrMany,
  Resource: oneOrMany,
  Condition: z.partialRecord(operator, z.record(text, oneOrMany)).default({}),
});
export type Statement = z.infer<typeof statement>;

const inlinePolicy = z.object({ PolicyDocument: z.object({ Statement: z.array(statement) }) });
export const policy = inlinePolicy.extend({ Roles: texts.default([]) });
export const role = z.object({ Policies: z.array(inlinePolicy).default([]) });

export const mailIdentity = z.object({ EmailIdentity: text });

export const configurationSet = z.object({ Name: z.undefined().optional() });
export const mailDestination = z.object({
  ConfigurationSetName: text,
  EventDestination: z.object({
    Enabled: z.boolean().default(false),
    MatchingEventTypes: z.array(text.toLowerCase()),
    SnsDestination: z.object({ TopicARN: text }),
  }),
});

/** Email subscriptions are accepted and ignored: only alarms use them, and none goes off locally. */
export const subscription = z.discriminatedUnion('Protocol', [
  z.object({ Protocol: z.literal('email') }),
  z.strictObject({
    Protocol: z.literal('sqs'),
    TopicArn: text,
    Endpoint: text,
    RawMessageDelivery: z.literal(true),
  }),
]);

export const secret = z.object({ SecretString: text.optional() });
