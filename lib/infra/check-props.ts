import { Token } from 'aws-cdk-lib';
import { RetentionDays } from 'aws-cdk-lib/aws-logs';
import { z } from 'zod';
import { Email, Name } from '../../functions/contract/primitives.ts';
import type { ParafProps } from './props.ts';
import { timestampsSchema } from './timestamp-props.ts';

/** A CDK token, such as a parameter, has no value until deployment, so it is accepted unchecked. */
function textThat(isRight: (value: string) => boolean, wanted: string) {
  return z.string().refine((value) => Token.isUnresolved(value) || isRight(value), `Give ${wanted}`);
}

const textLike = (pattern: RegExp, wanted: string) => textThat((value) => pattern.test(value), wanted);

function isSafeWebAddress(value: string): boolean {
  if (!URL.canParse(value)) return false;
  const { protocol, hostname } = new URL(value);
  return (
    protocol === 'https:' || (protocol === 'http:' && ['localhost', '127.0.0.1', '[::1]'].includes(hostname))
  );
}

function isCallback(value: string): boolean {
  if (value.includes('#')) return false;
  return /^https?:/i.test(value) ? isSafeWebAddress(value) : /^[a-z][a-z\d+.-]*:\/\S+$/i.test(value);
}

const isNotGoogle = (issuer: string) => !/^https:\/\/accounts\.google\.com(\/|$)/.test(issuer);

const text = textLike(/\S/, 'some text');
// Checked here with the functions' own schemas, since a failure there would show only in a log.
const name = textThat((value) => Name.safeParse(value).success, 'one line of 1 to 100 characters');
const email = textThat(
  (value) => !/\s/.test(value) && Email.safeParse(value).success,
  'a bare mail address, such as ayu@example.com',
);
// SES and SNS are given these addresses as they are written.
const asciiEmail = email.refine(
  (value) => /^[ -~]*$/.test(value),
  'Write the address in ASCII, with an international domain in its xn-- form',
);
const url = textThat(isSafeWebAddress, 'an https:// address');
const appUrl = textThat(
  (value) => isSafeWebAddress(value) && !/[?#]/.test(value),
  'an https:// address with no ? or #, as paths are added to it',
);
const origin = textThat(
  (value) => isSafeWebAddress(value) && new URL(value).origin === value && !value.includes('*'),
  'an origin with no path, wildcard or last slash, such as https://app.example.com',
);
const callback = textThat(isCallback, "an https:// address or one with the app's own scheme, and no #");
const arnOf = (service: string, resource: string, wanted: string) =>
  textLike(new RegExp(`^arn:[\\w-]+:${service}:[\\w-]+:\\d{12}:${resource}$`), `the ARN of ${wanted}`);
const logRetentions = Object.values(RetentionDays).filter((days) => typeof days === 'number' && days <= 3653);

const identityProvider = z
  .strictObject({
    issuer: url.refine(
      isNotGoogle,
      "Google's access tokens are not JWTs. Give cognito.federation.google instead",
    ),
    audience: textLike(/^[^,\s]+$/, 'one audience'),
    jwksUrl: url.optional(),
    discoveryUrl: url.optional(),
    cliClientId: text.optional(),
    consoleClientId: text.optional(),
    tokenOrigins: z.array(origin).max(10).optional(),
    scopes: z.array(textLike(/^\S+$/, 'one scope in each entry')).min(1).optional(),
    accessTokenType: z.enum(['at+jwt', 'JWT']).optional(),
    subjectClaim: text.optional(),
    externalIdClaim: text.optional(),
    groupsClaim: text.optional(),
    bindByVerifiedEmail: z.boolean().optional(),
  })
  .refine(
    ({ audience, cliClientId, consoleClientId }) => ![cliClientId, consoleClientId].includes(audience),
    {
      path: ['audience'],
      error: 'The audience must differ from each client id, or an ID token could pass as an access token',
    },
  );

const secretArn = arnOf('secretsmanager', 'secret:.+-\\w{6}', 'a secret, with its last six characters');
const federatedClient = z.strictObject({ clientId: text, secretArn });
const federation = z
  .strictObject({
    domains: z
      .array(textLike(/^([a-z\d-]+\.)+[a-z\d-]+$/, 'a mail domain in lower case, such as example.com'))
      .min(1)
      .max(20),
    saml: z
      .strictObject({ metadataUrl: url, emailAttribute: text.optional(), signOut: z.boolean().optional() })
      .optional(),
    oidc: federatedClient
      .extend({
        issuer: url.refine(isNotGoogle, "Give Google as `google`, which lets only your domains' accounts in"),
      })
      .optional(),
    google: federatedClient.optional(),
    externalIdClaim: text.optional(),
  })
  .refine(
    ({ saml, oidc, google }) => [saml, oidc, google].filter(Boolean).length === 1,
    'Give one of saml, oidc and google',
  );

const mobileApp = z.strictObject({
  callbackUrls: z.array(callback).min(1),
  logoutUrls: z.array(callback).optional(),
});
const cognito = z.strictObject({
  mfa: z.enum(['required', 'optional', 'off']).optional(),
  mailIdentityArn: arnOf('ses', 'identity/.+', 'an SES identity').optional(),
  federation: federation.optional(),
  mobileApps: z
    .record(z.string(), mobileApp)
    .refine(
      (apps) => Object.keys(apps).every((app) => /^[A-Za-z\d]+$/.test(app)),
      'Name each app with letters and digits',
    )
    .optional(),
});

const ownNetwork = z.strictObject({
  vpcId: textLike(/^vpc-[\da-f]+$/, "a VPC's id"),
  subnetIds: z
    .array(textLike(/^subnet-[\da-f]+$/, "a subnet's id"))
    .min(1)
    .max(16),
});
const peruri = z.strictObject({
  backendUrl: url,
  uploadUrl: url,
  stampUrl: url,
  stampServiceUrl: url,
  secretArn: secretArn.optional(),
  network: z.union([z.literal('new'), ownNetwork], 'Give "new", or a vpcId and subnetIds').optional(),
});

const mekari = z.strictObject({ url, secretArn: peruri.shape.secretArn });

const sms = z.strictObject({
  callingCodes: z
    .array(textLike(/^\+[1-9]\d{0,5}$/, 'a calling code with its plus, such as +62'))
    .min(1)
    .max(100)
    .optional(),
  senderId: textLike(
    /^(?=.*[A-Za-z])[A-Za-z\d][A-Za-z\d-]{1,9}[A-Za-z\d]$/,
    '3 to 11 letters, digits and inner hyphens, with at least one letter',
  ).optional(),
});

const isProfileId = (value: string) => /^(global|apac|jp|au|ca|eu|us|us-gov)\./.test(value);
const model = z
  .strictObject({
    id: textThat(
      (value) => /^[a-z\d-]+\.[\w.:-]+$/.test(value) && !isProfileId(value),
      "a foundation model's id. An id that starts with a geography, such as apac., is an inferenceProfile",
    ).optional(),
    inferenceProfile: textLike(
      /^([a-z-]+\.[a-z\d-]+\.|arn:[\w-]+:bedrock:[\w-]+:\d{12}:(application-)?inference-profile\/)[\w.:-]+$/,
      "an inference profile's id or ARN",
    ).optional(),
    maxTokens: z.int().min(1).optional(),
  })
  .refine(({ id, inferenceProfile }) => !id !== !inferenceProfile, 'Give either id or inferenceProfile');

const restoredTable = z.strictObject({
  streamArn: z
    .string()
    .regex(
      /^arn:[\w-]+:dynamodb:[\w-]+:\d{12}:table\/[\w.-]+\/stream\/.+$/,
      "Give the ARN of the table's stream",
    ),
});

const throttle = z
  .strictObject({ requestsPerSecond: z.number().min(0), burst: z.int().min(0) })
  .refine(
    ({ requestsPerSecond, burst }) => (requestsPerSecond === 0) === (burst === 0),
    'Give two numbers above zero, or two zeros to close the API',
  );

/** Every generation's ARN goes into a function's environment, which holds 4 KB. */
const MAX_GENERATIONS = 20;
const keys = z.strictObject({
  evidence: z
    .array(z.enum(['Ed25519', 'ES256']))
    .min(1)
    .max(MAX_GENERATIONS)
    .optional(),
  authority: z.int().min(1).max(MAX_GENERATIONS).optional(),
  secrets: z.int().min(1).optional(),
});

const domain = z.strictObject({
  name: textLike(/^([a-z\d-]+\.)+[a-z\d-]+$/, 'a host name in lower case, such as paraf.example.com'),
  certificateArn: arnOf('acm', 'certificate/.+', 'an ACM certificate'),
  hostedZoneId: textLike(/^Z[A-Z\d]+$/, "a hosted zone's id").optional(),
});

const siteCertificate = textLike(
  /^arn:[\w-]+:acm:us-east-1:\d{12}:certificate\/.+$/,
  'the ARN of an ACM certificate in us-east-1, the only region that CloudFront takes one from',
);
// Not a union with `false`, whose error would not name the member that is wrong.
const site = z.preprocess(
  (value) => (value === false ? {} : value),
  z.strictObject(
    {
      console: z.boolean().optional(),
      domain: domain.extend({ certificateArn: siteCertificate }).optional(),
    },
    { error: ({ code }) => (code === 'invalid_type' ? 'Give false, or console and domain' : undefined) },
  ),
);

const members = {
  organisation: name,
  firstAdministrator: z.strictObject({ name, email }),
  mail: z.strictObject({ from: asciiEmail, alreadyVerified: z.boolean().optional() }),
  sms: sms.optional(),
  domain: domain.optional(),
  site: site.optional(),
  appUrl: appUrl.optional(),
  origins: z.array(origin).optional(),
  identityProvider: identityProvider.optional(),
  cognito: cognito.optional(),
  peruri: peruri.optional(),
  csc: z.strictObject({ baseUrl: appUrl, tokenUrl: url, secretArn: secretArn.optional() }).optional(),
  timestamps: timestampsSchema(secretArn).optional(),
  mekari: mekari.optional(),
  model: model.optional(),
  alarms: z
    .strictObject({
      emails: z.array(asciiEmail).optional(),
      topicArn: arnOf('sns', '[\\w-]+', 'an SNS topic').optional(),
    })
    .optional(),
  lowQuota: z.int().min(0).optional(),
  retentionYears: z.int().min(1).max(99).optional(),
  logRetentionDays: z.literal(logRetentions).optional(),
  throttle: throttle.optional(),
  tracing: z.boolean().optional(),
  restoredTable: restoredTable.optional(),
  keys: keys.optional(),
  allowLoopbackWebhooks: z.boolean().optional(),
} satisfies Record<keyof ParafProps, z.ZodType>;

/**
 * Whether an SES identity may send from this address. A domain covers its subdomains, and an address covers its
 * +labels.
 */
function covers(identityArn: string, address: string): boolean {
  if (Token.isUnresolved(identityArn) || Token.isUnresolved(address)) return true;
  const identity = /:identity\/(.+)$/.exec(identityArn)?.[1];
  const [mailbox = '', host] = address.split('@');
  // A malformed value is reported by its own check.
  if (!identity || !host) return true;

  if (!identity.includes('@')) return `.${host.toLowerCase()}`.endsWith(`.${identity.toLowerCase()}`);
  const [verifiedMailbox, verifiedHost = ''] = identity.split('@');
  const isSameHost = host.toLowerCase() === verifiedHost.toLowerCase();
  return isSameHost && (mailbox === verifiedMailbox || mailbox.startsWith(`${verifiedMailbox}+`));
}

export const propsSchema = z
  .strictObject(members)
  .refine((props) => !(props.cognito && props.identityProvider), {
    path: ['cognito'],
    error: 'With an identityProvider there is no user pool: set up MFA and apps at that provider',
  })
  .refine(({ cognito, mail }) => !cognito?.mailIdentityArn || covers(cognito.mailIdentityArn, mail.from), {
    path: ['cognito', 'mailIdentityArn'],
    error: 'Give an identity that covers mail.from: that address, its domain, or a domain above it',
  });

/** What the site needs of the other properties. */
function siteIssues({ site, appUrl, domain, identityProvider }: ParafProps) {
  const hasConsole = site !== false && site?.console !== false;
  const rules = [
    {
      isBroken: !hasConsole && !appUrl,
      path: ['appUrl'],
      message: "With no console, give the address of your own app, for staff's invitations and mailed links",
    },
    {
      isBroken: hasConsole && identityProvider && !identityProvider.consoleClientId,
      path: ['identityProvider', 'consoleClientId'],
      message: 'Give the public client that the console signs in with, or set site.console to false',
    },
    {
      isBroken: site && domain && site.domain?.name === domain.name,
      path: ['site', 'domain', 'name'],
      message: "Give another name than the API's. The site answers under /v1 too, so one may be enough",
    },
  ];
  return rules.filter(({ isBroken }) => isBroken);
}

/**
 * Finds ARNs in another region, since the stack calls these through its own region's endpoints. Only Cognito's mail
 * identity may be elsewhere.
 */
function regionIssues(props: ParafProps, region: string | undefined) {
  if (!region || Token.isUnresolved(region)) return [];
  const arns = {
    'domain.certificateArn': props.domain?.certificateArn,
    'peruri.secretArn': props.peruri?.secretArn,
    'csc.secretArn': props.csc?.secretArn,
    'timestamps.login.secretArn': props.timestamps?.login?.secretArn,
    'mekari.secretArn': props.mekari?.secretArn,
    'model.inferenceProfile': props.model?.inferenceProfile,
    'alarms.topicArn': props.alarms?.topicArn,
    'restoredTable.streamArn': props.restoredTable?.streamArn,
  };
  return Object.entries(arns).flatMap(([path, arn]) => {
    const found = arn?.split(':')[3];
    if (!found || found === region || Token.isUnresolved(found)) return [];
    return {
      path: path.split('.'),
      message: `Give one in the stack's region, ${region}, and not in ${found}`,
    };
  });
}

/** Properties often come from JSON, where no compiler sees a misspelt name. */
export function checkProps(props: ParafProps, region?: string): void {
  const issues = propsSchema.safeParse(props).error?.issues ?? [
    ...siteIssues(props),
    ...regionIssues(props, region),
  ];
  if (issues.length > 0) throw new Error(`Paraf's properties are not right:\n${z.prettifyError({ issues })}`);
}
