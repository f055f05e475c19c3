import { type Schemas, uploadDocument } from '../../../lib/client/index.ts';
import { peruriControl } from '../../../lib/local/peruri/control.ts';
import type { Command } from '../../../scripts/faults/record.ts';
import { box, contract, type ItemPath } from '../../support/office.ts';
import type { KillableCloud } from '../cloud/killable.ts';
import type { Company } from '../company.ts';
import type { Story } from '../stories.ts';
import type { NextTurn } from '../turns.ts';
import { callerFor, untilAnswered } from './caller.ts';
import { approve, followSubflow, work } from './deciding.ts';
import { signInside, signOutside } from './signing.ts';
import { stamp } from './stamping.ts';

/** Some eight hours on the cloud's clock. */
const MOST_MOVES = 300;
const signedFlows = ['stamp', 'ceremony', 'envelope'];

export type Scene = ReturnType<typeof sceneOf>;

function sceneOf({ cloud, company, journal }: Stage, story: Story, nextTurn: NextTurn) {
  const definitionId = company.definitions[story.flow];
  const office = definitionId ? company.office : company.ringi;
  const ask = <Answer>(call: () => Promise<Answer>) => untilAnswered(cloud, call);
  return {
    cloud,
    story,
    office,
    definitionId,
    nextTurn,
    ask,
    send: callerFor(cloud, story, journal),
    read: (path: ItemPath) => ask(() => office.admin.getItem(path)),
    client: `${story.name.replace(' ', '-').toLowerCase()}@client.example.com`,
  };
}

interface Stage {
  cloud: KillableCloud;
  company: Company;
  journal: Command[];
}

const moves = {
  approve,
  work,
  subflow: followSubflow,
  sign: signInside,
  sign_external: signOutside,
  meterai: stamp,
};

/** Files the story's item, and then has people do what it awaits. */
export async function play(stage: Stage, story: Story, nextTurn: NextTurn): Promise<void> {
  const scene = sceneOf(stage, story, nextTurn);
  const path = await file(scene);
  let item = path && (await submit(scene, path));
  if (!item) throw new Error('It was refused.');
  if (story.isLeftWaiting) return;

  for (let move = 0; move < MOST_MOVES; move += 1) {
    if (['done', 'rejected', 'cancelled'].includes(item.status)) {
      if (story.random() < 0.1) await scene.send(scene.office.admin, 'requestPack', () => path);
      return;
    }
    // People are sometimes quicker than the engine, and sometimes not.
    if (story.random() < 0.3) await nextTurn();
    const answer = await moveOn(scene, path, item);
    if (!answer) await nextTurn();
    item = answer?.evidenceRoot ? answer : await scene.read(path);
  }
  throw new Error(`It stays ${item.status} at a ${item.awaiting?.kind} step.`);
}

function moveOn(scene: Scene, path: ItemPath, item: Schemas['Item']) {
  if (item.status === 'sent_back') return submit(scene, path);
  if (item.status === 'approved') return scene.send(scene.office.secretary.api, 'markItemDone', () => path);
  return moves[item.awaiting.kind](scene, path, item);
}

async function file(scene: Scene): Promise<ItemPath | undefined> {
  const { cloud, story, office, ask, send } = scene;
  const { projectId, secretary } = office;
  const kind = signedFlows.includes(story.flow) ? 'signable' : story.flow === 'purchase' && 'attachment';
  const upload = { projectId, kind, name: 'contract.pdf', content: contract };
  const documents = kind ? [{ documentId: (await ask(() => uploadDocument(secretary.api, upload))).id }] : [];
  const routed = scene.definitionId ? {} : { type: story.flow };
  const source = { documents, fields: { amount: 1000 } };
  const item = await send(secretary.api, 'createItem', (description) => ({
    projectId,
    body: { title: story.name, description, source, ...routed },
  }));
  if (item && story.providerFault) {
    const plan = { ...story.providerFault, documentNumber: item.id };
    const peruri = peruriControl(cloud.origin);
    await cloud.despiteKills(async () => {
      const planned = await peruri.plannedFaults();
      if (!planned.some(({ documentNumber }) => documentNumber === item.id)) await peruri.failNext(plan);
    });
  }
  return item && { projectId, itemId: item.id };
}

function submit({ story, office, definitionId, client, send }: Scene, path: ItemPath) {
  const hasOutsider = story.flow === 'ceremony' || story.flow === 'envelope';
  const contacts = hasOutsider
    ? [{ slot: 'client', name: 'Siti', email: client, placement: box(2) }]
    : undefined;
  return send(office.secretary.api, 'submitItem', (message) => ({
    ...path,
    body: { definitionId, contacts, message },
  }));
}
