import type { OutsideLinks } from '../../contract/links.ts';
import { Refusal } from '../../domain/basics/refusal.ts';
import { actorOf } from '../../domain/directory/principal.ts';
import type { Change } from '../../domain/items/change.ts';
import type { Situation } from '../../domain/items/guards.ts';
import * as rules from '../../domain/signing/link-changes.ts';
import { viewOfLink } from '../../domain/signing/link-view.ts';
import { isResultShared, type Link, linksOf } from '../../domain/signing/links.ts';
import type { Call, Operation } from '../basics/call.ts';
import { newId } from '../basics/ids.ts';
import { keyIn, keys, partitions } from '../basics/storage/keys.ts';
import { readAll } from '../basics/storage/paging.ts';
import type { Transaction } from '../basics/storage/transaction.ts';
import { recordChange } from '../items/record-change.ts';
import { loadReadable, loadSituation } from '../items/situation.ts';
import { issueLink } from './invitations.ts';
import { outsidersCertificate } from './outsiders-certificate.ts';

export const listLinks: Operation<'listLinks'> = async (call, { params }) =>
  viewOfLinks(call.tx, await loadReadable(call, params));

export const correctLink: Operation<'correctLink'> = async (call, { params, body }) => {
  const { expectedRevision, ...contact } = body;
  const situation = await loadSituation(call, params);
  const link = rules.requireLink(situation, params.linkId);
  if (expectedRevision !== undefined) await requireLinkAsSeen(call.tx, situation, link, expectedRevision);
  return record(call, situation, rules.correctLink(situation, link, contact, newId('inv')));
};

export const revokeLink: Operation<'revokeLink'> = async (call, { params }) => {
  const situation = await loadSituation(call, params);
  const link = rules.requireLink(situation, params.linkId);
  return record(call, situation, rules.revokeLink(situation, link));
};

export const resendLink: Operation<'resendLink'> = async (call, { params }) => {
  const situation = await loadSituation(call, params);
  const link = rules.requireLink(situation, params.linkId);
  return record(call, situation, rules.resendLink(situation, link, newId('inv')));
};

async function requireLinkAsSeen(tx: Transaction, { item }: Situation, link: Link, revision: number) {
  const history = partitions.history(item.id);
  const since = await readAll(tx.store, history, keyIn(history, revision).sk);
  const hasChanged = since.some(({ entry }) => entry.events.some((event) => rules.changesLink(event, link)));
  if (revision <= item.revision && !hasChanged) return;
  throw new Refusal('stale_revision', 'The link is not as you saw it. Read it again before you correct it.', {
    details: { revision: item.revision },
  });
}

async function record(call: Call, situation: Situation, change?: Change): Promise<OutsideLinks> {
  const { tx } = call;
  if (!change) return viewOfLinks(tx, situation);
  const renewed = change.events.flatMap((event) =>
    (event.type === 'link.corrected' || event.type === 'link.resent') && event.invitationId
      ? { linkId: event.linkId, id: event.invitationId }
      : [],
  );
  const shared = renewed.length > 0 ? await outsidersCertificate(call, situation.item) : undefined;
  const events = [...change.events, ...(shared?.events ?? [])];
  const item = await recordChange(tx, situation.item, { ...change, events }, actorOf(situation.principal));
  for (const { linkId, id } of renewed) {
    const link = rules.requireLink({ ...situation, item }, linkId);
    await issueLink(tx, item, link, { id, certificate: shared?.certificate });
  }
  return viewOfLinks(tx, { ...situation, item });
}

async function viewOfLinks(tx: Transaction, situation: Situation): Promise<OutsideLinks> {
  const { item } = situation;
  const certificate = isResultShared(item) ? item.certificate : undefined;
  const sharedAt = certificate && (await tx.require(keys.version(certificate))).createdAt;
  return {
    revision: item.revision,
    links: linksOf(item.run).map((link) => viewOfLink(situation, link, sharedAt)),
  };
}
