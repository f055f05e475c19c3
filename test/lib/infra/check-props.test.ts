import { readFileSync } from 'node:fs';
import { Aws, Stack } from 'aws-cdk-lib';
import { describe, expect, it } from 'vitest';
import { checkProps } from '../../../lib/infra/check-props.ts';
import { Paraf } from '../../../lib/infra/paraf.ts';
import { configured, ownResources, peruri, required } from './sample-props.ts';

const provider = { issuer: 'https://id.example.com', audience: 'paraf' };
const app = (...callbackUrls: string[]) => ({ cognito: { mobileApps: { Android: { callbackUrls } } } });

const google = 'https://accounts.google.com';
const client = {
  clientId: 'paraf',
  secretArn: 'arn:aws:secretsmanager:ap-southeast-3:111122223333:secret:a-AbCdEf',
};
const federated = (federation: object) => ({
  cognito: { federation: { domains: ['example.com'], ...federation } },
});

function complaintAbout(props: object, region = 'ap-southeast-3'): string {
  try {
    checkProps({ ...required, ...props }, region);
    return 'none';
  } catch (error) {
    return error.message;
  }
}

it.each([
  ['organisation', 'one line', { organisation: ' ' }],
  ['firstAdministrator', 'expected object', { firstAdministrator: undefined }],
  [
    'firstAdministrator.name',
    '100 characters',
    { firstAdministrator: { name: 'a'.repeat(101), email: 'a@b.id' } },
  ],
  ['firstAdministrator.email', 'bare mail address', { firstAdministrator: { name: 'Ayu', email: 'ayu' } }],
  ['mail.from', 'xn-- form', { mail: { from: 'paraf@例え.jp' } }],
  ['mail.from', 'bare mail address', { mail: { from: 'Paraf <paraf@example.com>' } }],
  ['domain.name', 'host name', { domain: { ...configured.domain, name: 'https://paraf.example.com' } }],
  [
    'domain.certificateArn',
    'ACM certificate',
    { domain: { name: 'paraf.example.com', certificateArn: '1' } },
  ],
  ['model', 'either id or', { model: {} }],
  [
    'model',
    'either id or',
    { model: { id: 'amazon.nova-pro-v1:0', inferenceProfile: 'apac.amazon.nova-pro-v1:0' } },
  ],
  ['model.id', 'is an inferenceProfile', { model: { id: 'apac.amazon.nova-pro-v1:0' } }],
  ['model.id', "model's id", { model: { id: 'amazon.*' } }],
  ['model.inferenceProfile', 'id or ARN', { model: { inferenceProfile: 'amazon.nova-pro-v1:0' } }],
  [
    'model.inferenceProfile',
    "stack's region",
    { model: { inferenceProfile: 'arn:aws:bedrock:us-east-1:111122223333:application-inference-profile/a' } },
  ],
  ['site', 'Give false, or', { site: true }],
  ['site.console', 'expected boolean', { site: { console: 'no' } }],
  ['site.domain.certificateArn', 'us-east-1', { site: { domain: configured.domain } }],
  [
    'site.domain.name',
    "another name than the API's",
    { site: configured.site, domain: { ...configured.domain, name: configured.site.domain.name } },
  ],
  ['appUrl', 'your own app', { site: false }],
  ['appUrl', 'your own app', { site: { console: false } }],
  ['identityProvider.consoleClientId', 'site.console', { identityProvider: provider }],
  [
    'identityProvider.audience',
    'must differ',
    { identityProvider: { ...provider, consoleClientId: 'paraf' } },
  ],
  [
    'identityProvider.tokenOrigins[0]',
    'no path',
    { identityProvider: { ...provider, tokenOrigins: ['https://id.example.com/token'] } },
  ],
  ['appUrl', 'https://', { appUrl: 'http://app.example.com' }],
  ['appUrl', 'no ? or #', { appUrl: 'https://app.example.com/#/' }],
  ['origins[0]', 'no path', { origins: ['https://app.example.com/'] }],
  ['origins[1]', 'wildcard', { origins: ['http://localhost:5173', 'https://*.example.com'] }],
  ['cognito.mailIdentityArn', 'SES identity', { cognito: { mailIdentityArn: 'example.com' } }],
  ['cognito.mfa', '"required"', { cognito: { mfa: true } }],
  ['cognito.mobileApps.Android.callbackUrls[0]', 'own scheme', app('http://app.example.com')],
  ['cognito.mobileApps.Android.callbackUrls', '>=1', app()],
  [
    'cognito.mobileApps',
    'letters and digits',
    { cognito: { mobileApps: { 'a b': { callbackUrls: ['a://b'] } } } },
  ],
  ['cognito.federation', 'one of saml', federated({})],
  [
    'cognito.federation',
    'one of saml',
    federated({ google: client, saml: { metadataUrl: provider.issuer } }),
  ],
  ['cognito.federation.domains', '>=1', federated({ google: client, domains: [] })],
  ['cognito.federation.google.secretArn', 'ARN', federated({ google: { ...client, secretArn: 'plain' } })],
  ['cognito.federation.oidc.issuer', 'Give Google as', federated({ oidc: { ...client, issuer: google } })],
  ['identityProvider.issuer', 'not JWTs', { identityProvider: { ...provider, issuer: google } }],
  ['cognito', 'no user pool', { cognito: { mfa: 'off' }, identityProvider: provider }],
  ['identityProvider.issuer', 'https://', { identityProvider: { ...provider, issuer: 'id.example.com' } }],
  ['identityProvider.audience', 'must differ', { identityProvider: { ...provider, cliClientId: 'paraf' } }],
  ['peruri.stampUrl', 'https://', { peruri: { ...peruri, stampUrl: 'http://peruri.example.com' } }],
  ['peruri.secretArn', 'ARN of a secret', { peruri: { ...peruri, secretArn: 'peruri' } }],
  ['peruri.network', '"new", or a vpcId', { peruri: { ...peruri, network: true } }],
  ['alarms.emails[0]', 'bare mail address', { alarms: { emails: ['a@example.com,b@example.com'] } }],
  ['alarms.topicArn', 'SNS topic', { alarms: { topicArn: 'on-call' } }],
  ['lowQuota', '>=0', { lowQuota: -1 }],
  ['retentionYears', '>=1', { retentionYears: 0 }],
  ['retentionYears', 'expected number', { retentionYears: '10' }],
  ['logRetentionDays', '90|120', { logRetentionDays: 100 }],
  ['throttle', 'two zeros', { throttle: { requestsPerSecond: 50, burst: 0 } }],
  ['tracing', 'expected boolean', { tracing: 'false' }],
  ['keys.evidence', '>=1', { keys: { evidence: [] } }],
  ['keys.evidence[1]', '"ES256"', { keys: { evidence: ['Ed25519', 'RSA'] } }],
  ['keys.authority', '<=20', { keys: { authority: 2026 } }],
  ['restoredTable.streamArn', "table's stream", { restoredTable: { streamArn: 'paraf-restored' } }],
])('refuses a bad %s, saying %s', (path, advice, props) => {
  const [, message, place, ...more] = complaintAbout(props).split('\n');
  expect(message).toContain(advice);
  expect(place).toBe(`  → at ${path}`);
  expect(more).toEqual([]);
});

it('refuses a misspelt name, before the construct makes anything', () => {
  const stack = new Stack();
  expect(() => new Paraf(stack, 'Paraf', { ...required, retentionYear: 30 })).toThrow('"retentionYear"');
  expect(stack.node.findChild('Paraf').node.children).toEqual([]);
});

it('passes a value that is known only at deployment', () => {
  expect(complaintAbout({ mail: { from: Aws.STACK_NAME }, origins: [Aws.URL_SUFFIX] })).toBe('none');
});

describe('a resource that the stack uses in its own region', () => {
  const topic = { alarms: { topicArn: 'arn:aws:sns:ap-southeast-3:111122223333:on-call' } };

  it.each([
    ['domain.certificateArn', { domain: configured.domain }],
    ['peruri.secretArn', { peruri: ownResources.peruri }],
    ['alarms.topicArn', topic],
    ['restoredTable.streamArn', { restoredTable: ownResources.restoredTable }],
  ])('is refused from another, as %s', (path, props) => {
    expect(complaintAbout(props, 'ap-southeast-3')).toBe('none');
    expect(complaintAbout(props, 'us-east-1').split('\n').slice(1)).toEqual([
      "✖ Give one in the stack's region, us-east-1, and not in ap-southeast-3",
      `  → at ${path}`,
    ]);
  });

  it('passes while either region is unknown', () => {
    expect(complaintAbout(topic, Aws.REGION)).toBe('none');
    expect(complaintAbout({ alarms: { topicArn: `arn:aws:sns:${Aws.REGION}:111122223333:a` } })).toBe('none');
  });
});

describe("Cognito's mail identity, which may be in another region", () => {
  const sending = (identity: string, from: string) => ({
    mail: { from },
    cognito: { mailIdentityArn: `arn:aws:ses:ap-southeast-1:111122223333:identity/${identity}` },
  });

  it.each([
    ['example.com', 'paraf@example.com'],
    ['example.com', 'paraf@mail.Example.com'],
    ['paraf@example.com', 'paraf@example.com'],
    ['paraf@example.com', 'paraf+staff@example.com'],
    ['example.com', Aws.STACK_NAME],
  ])('%s covers %s', (identity, from) => {
    expect(complaintAbout(sending(identity, from))).toBe('none');
  });

  it.each([
    ['example.org', 'paraf@example.com'],
    ['example.com', 'paraf@notexample.com'],
    ['mail.example.com', 'paraf@example.com'],
    ['ayu@example.com', 'paraf@example.com'],
    ['paraf@example.com', 'paraf2@example.com'],
    ['paraf@example.com', 'paraf@mail.example.com'],
  ])('%s does not cover %s', (identity, from) => {
    expect(complaintAbout(sending(identity, from))).toMatch(
      /covers mail\.from.*\n.*cognito\.mailIdentityArn$/,
    );
  });
});

describe('the manual', () => {
  const read = (page: string) => readFileSync(new URL(`../../../docs/${page}.md`, import.meta.url), 'utf8');

  it.each(['deploying', 'runbook'])('shows only properties that pass, in %s', (page) => {
    const examples = [...read(page).matchAll(/```json\n(.+?)```/gs)].map(([, json]) => JSON.parse(json));
    expect(examples).not.toEqual([]);
    // A reader adds each example to the context that the page starts with.
    const chosen = {};
    for (const example of examples) {
      const props = example.context?.paraf ?? example;
      expect(complaintAbout({ ...chosen, ...props })).toBe('none');
      if (example.context) Object.assign(chosen, props);
    }
  });

  it('has a row for every property', () => {
    const rows = [...read('deploying').matchAll(/^\| `(\w+)/gm)].map(([, name]) => name);
    const names = [...Object.keys({ ...configured, ...ownResources }), 'tracing', 'allowLoopbackWebhooks'];
    expect(rows).toEqual(expect.arrayContaining(names));
  });
});
