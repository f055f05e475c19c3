import { afterAll } from 'vitest';
import { apiRoutes } from '../../../functions/contract/routes/all.ts';
import { publicRoutes } from '../../../functions/contract/routes/public.ts';
import { exampleOf } from '../../../scripts/openapi/examples/catalogue.ts';
import { openOffice } from '../../support/office.ts';
import { startReceiver } from '../../support/receiver.ts';
import { inviteSigners, makeBelongings } from './belongings.ts';
import { hireCast } from './cast.ts';
import { fileItems } from './items.ts';
import { startRehearsalCloud } from './rehearsal.ts';
import { requestsFor } from './requests.ts';

const routes = { ...apiRoutes, ...publicRoutes };

/** A frozen company in which every operation can succeed for somebody. */
export async function setStage() {
  const [cloud, receiver] = [await startRehearsalCloud(), await startReceiver()];
  afterAll(cloud.stop);
  afterAll(receiver[Symbol.asyncDispose]);
  const office = { ...(await openOffice(cloud.origin)), receiver };
  const cast = await hireCast(office);
  const filed = await fileItems(office, cast);
  const signers = await inviteSigners(office);
  const belongings = await makeBelongings(office, cast, filed);
  await office.control.settle();
  const requests = await requestsFor({ office, cast, filed, belongings, signers });
  cloud.freeze();

  const { definitionId, documentId, claimId, handoffId } = filed;
  const usual = {
    ...filed.items.inReview,
    ...belongings.ids,
    ...{ definitionId, documentId, claimId, handoffId },
    ...{ personId: cast.member.id, positionId: office.post('vacant'), keyId: cast.key.id },
    ...{ agentId: 'desk', stepKey: 'pay', number: '1' },
    tokens: signers.asked.tokens,
  };

  return {
    kinds: [...Object.keys(cast), ...Object.keys(usual.tokens)],
    takeWritten: cloud.takeWritten,
    reference: await office.admin.getOpenApi(),

    requestOf(name, kind) {
      const { method, path, body: schema } = routes[name];
      const special = typeof requests[name] === 'function' ? requests[name](kind) : requests[name];
      const example = schema && exampleOf(schema, name).value;
      const { tokens, body = example, query = {}, ...ids } = { ...usual, ...special };
      return { method, path, ids, query, body, token: tokens[kind] ?? cast[kind].token };
    },

    /** `bytes` takes the place of the body's JSON. */
    async send({ method, path, ids, query, body, bytes = JSON.stringify(body), token, headers }) {
      const filled = path.replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(ids[name]));
      const response = await fetch(`${cloud.origin}${filled}?${new URLSearchParams(query)}`, {
        method,
        headers: { ...(token && { authorization: `Bearer ${token}` }), ...headers },
        body: bytes,
      });
      const text = await response.text();
      const isJson = response.headers.get('content-type').includes('json');
      return { status: response.status, answer: isJson ? JSON.parse(text) : text };
    },
  };
}
