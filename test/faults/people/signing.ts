import { retryableBlocks } from '../../../functions/domain/signing/envelope.ts';
import type { Schemas } from '../../../lib/client/index.ts';
import { mekariControl } from '../../../lib/local/mekari/control.ts';
import { asSeen } from '../../../lib/local/signing-acts.ts';
import { box, type ItemPath } from '../../support/office.ts';
import type { Scene } from './play.ts';

type Item = Schemas['Item'];

/** A code has expired by then. */
const TURNS_TO_WAIT_FOR_A_CODE = 6;

async function mailOf({ cloud, story }: Scene, to: string, pattern: RegExp): Promise<string[]> {
  const mail = await cloud.despiteKills(() => cloud.control.mail({ to }));
  return mail
    .filter(({ text }) => text.includes(`"${story.name}"`))
    .flatMap(({ text }) => pattern.exec(text)?.[1] ?? []);
}

/** Asks for a code, and watches the inbox for a new one. */
async function codeFor(scene: Scene, email: string, askForIt: () => Promise<unknown>) {
  const codes = () => mailOf(scene, email, /code is (\d{6})/);
  const old = await codes();
  await askForIt();
  for (let turn = 0; turn < TURNS_TO_WAIT_FOR_A_CODE; turn += 1) {
    await scene.nextTurn();
    const code = (await codes()).findLast((one) => !old.includes(one));
    if (code) return code;
  }
  return undefined;
}

export async function signInside(scene: Scene, path: ItemPath, item: Item) {
  const { api, email } = scene.office.director;
  const code = await codeFor(scene, email, () => scene.send(api, 'sendSignatureCode', () => path));
  const body = { ...asSeen(item), placement: box(0), code };
  return code && scene.send(api, 'signItem', () => ({ ...path, body }));
}

export async function signOutside(scene: Scene, path: ItemPath, item: Item) {
  const { story, office, client, send } = scene;
  if (story.flow === 'envelope') return signAtProvider(scene, path, item);
  const token = (await mailOf(scene, client, /^http\S+\/sign#(\S+)$/m)).at(-1);
  if (!token) return undefined;
  const link = office.clientWith(token);
  const code = await codeFor(scene, client, () => send(link, 'sendCodeAsOutsider'));
  const session = code && (await send(link, 'createSigningSession', () => ({ body: { code } })));
  if (!session) return undefined;
  const signer = office.clientWith(session.token);
  const { sha256 } = await scene.ask(() => signer.getDocumentToSign());
  const sign = () =>
    send(signer, 'signAsOutsider', () => ({ body: { documentSha256: sha256, consent: true } }));
  const answers = await Promise.all(story.isRace ? [sign(), sign()] : [sign()]);
  return answers.find(Boolean);
}

async function signAtProvider({ cloud, office, client, send }: Scene, path: ItemPath, item: Item) {
  const mekari = mekariControl(cloud.origin);
  const isOut = async () => (await mekari.envelopes(client)).at(-1)?.status === 'in_progress';
  const actIfOut = (act) => cloud.despiteKills(async () => (await isOut()) && mekari.act(act, client));
  if (retryableBlocks.includes(item.blocked?.code)) {
    await actIfOut('void');
    const body = (reason: string) => ({ expectedRevision: item.revision, reason });
    return send(office.operator.api, 'retryEnvelope', (reason) => ({ ...path, body: body(reason) }));
  }
  await actIfOut('sign');
  return undefined;
}
