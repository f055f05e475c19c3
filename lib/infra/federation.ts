import { Duration, SecretValue } from 'aws-cdk-lib';
import {
  CfnUserPoolIdentityProvider,
  LambdaVersion,
  type UserPool,
  UserPoolOperation,
} from 'aws-cdk-lib/aws-cognito';
import type { Construct } from 'constructs';
import {
  federatedAttributes,
  federatedExternalIdClaim,
} from '../../functions/domain/directory/federation.ts';
import { ParafFunction, type ParafFunctionProps } from './basics/paraf-function.ts';
import type { Functions } from './functions.ts';
import type { FederatedClientProps, FederationProps } from './props.ts';

export type TriggerProps = Pick<ParafFunctionProps, 'tracing' | 'logRetentionDays'>;

/** Lets people sign in to the user pool through the company's provider. Gives the provider's name. */
export function federate(
  scope: Construct,
  { userPool, functions }: { userPool: UserPool; functions: Functions },
  { tracing, logRetentionDays, ...federation }: FederationProps & TriggerProps,
): string {
  const { domains, google, externalIdClaim } = federation;
  const { emailClaim, ...kind } = kindOf(federation);
  // Each kind has an id and a name of its own, because Cognito cannot change a provider's kind.
  const provider = new CfnUserPoolIdentityProvider(scope, `${kind.providerType}Provider`, {
    ...kind,
    userPoolId: userPool.userPoolId,
    attributeMapping: {
      email: emailClaim,
      ...(google && { [federatedAttributes.googleDomain]: 'hd' }),
      ...(externalIdClaim && { [federatedAttributes.externalId]: externalIdClaim }),
    },
  });

  const FEDERATION_DOMAINS = domains.join(',');
  functions.notifier.configure({ FEDERATION_DOMAINS });
  if (externalIdClaim) functions.api.configure({ TOKEN_EXTERNAL_ID_CLAIM: federatedExternalIdClaim });
  if (google || externalIdClaim) {
    // Cognito waits five seconds for a trigger.
    const timeout = Duration.seconds(5);
    const trigger = new ParafFunction(scope, 'federation', { timeout, tracing, logRetentionDays });
    trigger.configure({ FEDERATION_DOMAINS, FEDERATION_IS_GOOGLE: String(Boolean(google)) });
    userPool.addTrigger(UserPoolOperation.PRE_SIGN_UP, trigger.lambda);
    userPool.addTrigger(UserPoolOperation.PRE_TOKEN_GENERATION_CONFIG, trigger.lambda, LambdaVersion.V2_0);
  }
  return provider.ref;
}

function kindOf({ saml, oidc, google }: FederationProps) {
  if (google) {
    return {
      providerType: 'Google',
      providerName: 'Google',
      emailClaim: 'email',
      providerDetails: clientOf(google),
    };
  }
  if (oidc) {
    const providerDetails = { ...clientOf(oidc), oidc_issuer: oidc.issuer, attributes_request_method: 'GET' };
    return { providerType: 'OIDC', providerName: 'SSO', emailClaim: 'email', providerDetails };
  }
  return {
    providerType: 'SAML',
    providerName: 'SAML-SSO',
    emailClaim: saml?.emailAttribute ?? 'email',
    providerDetails: { MetadataURL: saml?.metadataUrl, IDPSignout: String(saml?.signOut ?? true) },
  };
}

/** The template holds a reference, which CloudFormation resolves as it deploys. */
function clientOf({ clientId, secretArn }: FederatedClientProps) {
  return {
    client_id: clientId,
    client_secret: SecretValue.secretsManager(secretArn).unsafeUnwrap(),
    authorize_scopes: 'openid email profile',
  };
}
