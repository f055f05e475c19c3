import {
  AdminCreateUserCommand,
  AdminDeleteUserCommand,
  AdminGetUserCommand,
  AdminUpdateUserAttributesCommand,
  CognitoIdentityProviderClient,
} from '@aws-sdk/client-cognito-identity-provider';
import type { PasswordAccounts } from '../app/basics/ports/identity.ts';
import { clientOptions, isNamed } from './client-options.ts';

const unless = (name: string) => (error: unknown) => {
  if (!isNamed(error, name)) throw error;
  return undefined;
};

const verified = (email: string) => [
  { Name: 'email', Value: email },
  { Name: 'email_verified', Value: 'true' },
];

/** Cognito mails the temporary password itself, so Paraf never sees one. */
export function cognitoAccounts(UserPoolId: string, issuer: string): PasswordAccounts {
  const client = new CognitoIdentityProviderClient(clientOptions());

  async function remove(Username: string): Promise<void> {
    await client
      .send(new AdminDeleteUserCommand({ UserPoolId, Username }))
      .catch(unless('UserNotFoundException'));
  }

  return {
    async find(Username) {
      const user = await client
        .send(new AdminGetUserCommand({ UserPoolId, Username }))
        .catch(unless('UserNotFoundException'));
      if (!user || user.UserStatus === 'EXTERNAL_PROVIDER') return undefined;
      const subject = user.UserAttributes?.find(({ Name }) => Name === 'sub')?.Value;
      if (!subject || !user.UserCreateDate) throw new Error('Cognito gave a user with no sub or no date.');
      return { issuer, subject, createdAt: user.UserCreateDate.toISOString() };
    },

    async create(email) {
      const user = { UserPoolId, Username: email, UserAttributes: verified(email) };
      try {
        await client.send(new AdminCreateUserCommand({ ...user, DesiredDeliveryMediums: ['EMAIL'] }));
      } catch (error) {
        if (isNamed(error, 'UsernameExistsException')) return;
        // Cognito did not mail the password. Remove the account, or a retry would find it and send no password.
        const isUnsent = ['CodeDeliveryFailureException', 'LimitExceededException'];
        if (isUnsent.some((name) => isNamed(error, name))) await remove(email);
        throw error;
      }
    },

    async setEmail(Username, email) {
      await client.send(
        new AdminUpdateUserAttributesCommand({ UserPoolId, Username, UserAttributes: verified(email) }),
      );
    },

    remove,
  };
}
