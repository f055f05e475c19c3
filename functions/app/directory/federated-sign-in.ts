import { federatedAttributes, federatedExternalIdClaim } from '../../domain/directory/federation.ts';

/** What Cognito sends before it adds a user, and before it issues tokens. */
export interface PoolEvent {
  triggerSource: string;
  request: { userAttributes: Record<string, string | undefined> };
  response: object;
}

/**
 * Google signs in anyone, so an account must belong to one of the company's Workspace domains. The `hd` claim says
 * that, and an address does not: a private Google account can have any address.
 */
export function admitFederated(event: PoolEvent, { googleDomains }: { googleDomains?: string[] }): PoolEvent {
  const { triggerSource, request } = event;
  const isFederated =
    triggerSource === 'PreSignUp_ExternalProvider' ||
    request.userAttributes['cognito:user_status'] === 'EXTERNAL_PROVIDER';
  // A user with a password can edit their own attributes, so those are never copied into a token.
  if (!isFederated) return event;

  const domain = request.userAttributes[federatedAttributes.googleDomain] ?? '';
  if (googleDomains && !googleDomains.includes(domain.toLowerCase())) {
    throw new Error("Sign in with your company's Google account");
  }
  const externalId = request.userAttributes[federatedAttributes.externalId];
  if (!externalId || !triggerSource.startsWith('TokenGeneration_')) return event;
  const accessTokenGeneration = { claimsToAddOrOverride: { [federatedExternalIdClaim]: externalId } };
  return { ...event, response: { claimsAndScopeOverrideDetails: { accessTokenGeneration } } };
}
