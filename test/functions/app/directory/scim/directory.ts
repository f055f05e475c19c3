import { serveScim } from '../../../../../functions/http/scim/serve.ts';
import { asEntra, asOkta, scimClient } from '../../../../support/scim.ts';
import { openCompany } from '../../company.ts';

/** The company in this process, with a SCIM token. */
export async function openDirectory({ hasExternalIdClaim = true, hasUserPool = false, ...options } = {}) {
  const company = await openCompany(options);
  const { store, services, admin } = company;
  const scimServices = { store, hasExternalIdClaim, hasUserPool, apiUrl: 'https://api.example' };
  const clientWith = (token) =>
    scimClient(async (method, address, body) => {
      const [path, rawQueryString = ''] = address.split('?');
      const response = await serveScim(scimServices, services.log, {
        rawPath: `/scim/v2${path}`,
        rawQueryString,
        headers: token ? { authorization: `Bearer ${token}` } : {},
        body,
        requestContext: { requestId: 'test', http: { method } },
      });
      return { status: response.statusCode, text: response.body };
    });
  const { token } = await admin.issueScimToken();
  const scim = clientWith(token);
  const [entra, okta] = [asEntra(scim), asOkta(scim)];

  // `oid:ID` or `oid:ID,GROUP` is an account with that external id and no verified email.
  const verifyByEmail = services.verifyAccessToken;
  services.verifyAccessToken = async (given) => {
    if (!given.startsWith('oid:')) return verifyByEmail(given);
    const [externalId, ...groups] = given.slice(4).split(',');
    return { issuer: 'test', subject: externalId, externalId, groups, issuedAt: new Date().toISOString() };
  };
  const signIn = (externalId, ...groups) => company.callerWith([`oid:${externalId}`, ...groups].join());

  async function provision(name, details = {}, provider = entra) {
    const user = { name, email: `${name}@example.com`, externalId: `id-${name}`, ...details };
    return { ...signIn(user.externalId), ...user, id: await provider.addUser(user) };
  }

  const entryOf = ({ id }) => admin.getPerson({ personId: id });
  return { ...company, token, clientWith, scim, entra, okta, signIn, provision, entryOf };
}

export const replace = (path, value) => ({ op: 'Replace', path, value });
