import SCIMMY from 'scimmy';
import { limits } from '../../contract/limits.ts';

const { User, Group, EnterpriseUser } = SCIMMY.Schemas;

export const enterprise = EnterpriseUser.definition.id;

// Remove the attributes that Paraf does not keep, so that discovery does not list them.
User.definition.truncate(
  ...['nickName', 'profileUrl', 'userType', 'timezone', 'password', 'phoneNumbers', 'ims', 'photos'],
  ...['addresses', 'entitlements', 'roles', 'x509Certificates'],
  ...['name.honorificPrefix', 'name.honorificSuffix', 'emails.display'],
);
EnterpriseUser.definition.truncate(
  'employeeNumber',
  'costCenter',
  'organization',
  'division',
  'manager.$ref',
);
// By default each is declared under its class's name, which the bundler shortens.
SCIMMY.Resources.declare(SCIMMY.Resources.User.extend(EnterpriseUser, false), 'User');
SCIMMY.Resources.declare(SCIMMY.Resources.Group, 'Group');
SCIMMY.Config.set({
  patch: true,
  filter: limits.pageSize,
  authenticationSchemes: [
    { type: 'oauthbearertoken', name: 'Bearer token', description: 'The SCIM token from Administration.' },
  ],
});

export { Group as GroupSchema, User as UserSchema };

/** The library's error, which carries SCIM's own word for the fault. */
export function badRequest(scimType: SCIMMY.Messages.ErrorResponse.ValidScimTypes, detail: string): Error {
  return new SCIMMY.Types.Error(400, scimType, detail);
}

/** The library says that input is wrong with a TypeError. Only its own calls go in here. */
export function orBadRequest<Result>(scimType: Parameters<typeof badRequest>[0], read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw error instanceof TypeError ? badRequest(scimType, error.message) : error;
  }
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A schema's instance as plain data. */
export function plain(resource: object): Record<string, unknown> {
  return JSON.parse(JSON.stringify(resource));
}
