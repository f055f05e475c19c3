import { AwsError, notImplemented } from '../aws/aws-error.ts';
import type { AwsService } from '../aws/caller.ts';
import type { CloudContext } from '../basics/context.ts';
import { arn } from '../template/names.ts';

/** GetAccount and GetEmailIdentity, of an account out of the sandbox whose identities are all verified. */
export function sesAccount({ iam, deployment }: CloudContext): AwsService {
  return async (request, { role }) => {
    const { pathname } = new URL(request.url);
    if (pathname === '/v2/email/account') {
      iam.require(role, { action: 'ses:GetAccount', resource: '*' });
      return Response.json({
        ProductionAccessEnabled: true,
        SendingEnabled: true,
        EnforcementStatus: 'HEALTHY',
      });
    }
    const encoded = /^\/v2\/email\/identities\/([^/]+)$/.exec(pathname)?.[1];
    if (!encoded) throw notImplemented(`SES's GET ${pathname}`);
    const name = decodeURIComponent(encoded);
    iam.require(role, { action: 'ses:GetEmailIdentity', resource: arn('ses', `identity/${name}`) });
    if (!deployment.mailIdentities.some(({ EmailIdentity }) => EmailIdentity === name)) {
      throw new AwsError('NotFoundException', `There is no identity ${name}`, 404);
    }
    return Response.json({
      IdentityType: name.includes('@') ? 'EMAIL_ADDRESS' : 'DOMAIN',
      VerifiedForSendingStatus: true,
      VerificationStatus: 'SUCCESS',
    });
  };
}
