import type { Paragraph, Wording } from './wording.ts';

type Kind = 'keys_stopped' | 'endpoint_left' | 'requester_left' | 'handed_to_you';

/** `open` makes the button that opens the item, in this language. */
type Part = (open: (link: string) => Paragraph) => Pick<Wording['drafts'], Kind>;

export const english: Part = (open) => ({
  keys_stopped: ({ issuer, project, names, link }) => ({
    subject: `API keys have stopped: ${project}`,
    paragraphs: [
      `${issuer} was deactivated or has left the project "${project}", so the tokens that they issued are refused.`,
      { caption: 'The keys:', quote: names.join('\n') },
      'Rotate each key, and give its system the new token. Keep a token only if they cannot have a copy of it.',
      { button: 'Open the API keys', link },
    ],
  }),
  endpoint_left: ({ name, webhookId, projectId, days }) => ({
    subject: `A webhook was disabled: ${name}`,
    paragraphs: [
      `Paraf has stopped sending events to "${name}" (${webhookId}, project ${projectId}), because the person who chose its address was deactivated or has left the project.`,
      `If the address is the company's, enable it again and rotate its secret. What it missed can be replayed for ${days} days.`,
    ],
  }),
  requester_left: ({ title, link }) => ({
    subject: `Sent back, and its requester has left: ${title}`,
    paragraphs: [
      `"${title}" was sent back, but its requester was deactivated or has left the project.`,
      'Submit it again, cancel it, or ask an administrator to hand it to a successor.',
      open(link),
    ],
  }),
  handed_to_you: ({ title, link, by, from, why }) => ({
    subject: `Now your request: ${title}`,
    paragraphs: [
      `${by} has handed you "${title}", which was ${from}'s request. You now count as its requester, so you cannot approve it.`,
      { caption: `${by} wrote:`, quote: why },
      open(link),
    ],
  }),
});

export const indonesian: Part = (open) => ({
  keys_stopped: ({ issuer, project, names, link }) => ({
    subject: `Kunci API dihentikan: ${project}`,
    paragraphs: [
      `${issuer} telah dinonaktifkan atau keluar dari proyek "${project}", sehingga token yang diterbitkannya ditolak.`,
      { caption: 'Kunci yang terdampak:', quote: names.join('\n') },
      'Mohon perbarui setiap kunci, lalu pasang token baru pada sistemnya. Pertahankan token hanya jika yang bersangkutan tidak mungkin memiliki salinannya.',
      { button: 'Buka kunci API', link },
    ],
  }),
  endpoint_left: ({ name, webhookId, projectId, days }) => ({
    subject: `Webhook dinonaktifkan: ${name}`,
    paragraphs: [
      `Paraf menghentikan pengiriman event ke "${name}" (${webhookId}, proyek ${projectId}) karena orang yang menentukan alamatnya telah dinonaktifkan atau keluar dari proyek.`,
      `Jika alamat itu milik perusahaan, mohon aktifkan kembali dan perbarui rahasianya. Event yang terlewat dapat dikirim ulang selama ${days} hari.`,
    ],
  }),
  requester_left: ({ title, link }) => ({
    subject: `Dikembalikan, tetapi pemohonnya sudah keluar: ${title}`,
    paragraphs: [
      `"${title}" telah dikembalikan, tetapi pemohonnya telah dinonaktifkan atau keluar dari proyek.`,
      'Mohon ajukan kembali, batalkan, atau minta administrator mengalihkannya kepada pengganti.',
      open(link),
    ],
  }),
  handed_to_you: ({ title, link, by, from, why }) => ({
    subject: `Kini permohonan Anda: ${title}`,
    paragraphs: [
      `${by} mengalihkan "${title}" dari ${from} kepada Anda. Anda kini dianggap sebagai pemohonnya, sehingga tidak dapat menyetujuinya.`,
      { caption: `Pesan dari ${by}:`, quote: why },
      open(link),
    ],
  }),
});

export const japanese: Part = (open) => ({
  keys_stopped: ({ issuer, project, names, link }) => ({
    subject: `【API キー停止のお知らせ】${project}`,
    paragraphs: [
      `${issuer} さんが無効になったか、プロジェクト「${project}」から外れたため、この方が発行したトークンを停止いたしました。`,
      { caption: '対象のキー：', quote: names.join('\n') },
      '各キーを再発行し、新しいトークンを連携先に設定してください。継続して使うのは、ご本人の手元に控えがないと確認できる場合に限ってください。',
      { button: 'API キーを開く', link },
    ],
  }),
  endpoint_left: ({ name, webhookId, projectId, days }) => ({
    subject: `【Webhook 無効化のお知らせ】${name}`,
    paragraphs: [
      `送信先を設定した方が無効になったか、プロジェクトから外れたため、「${name}」（${webhookId}、プロジェクト ${projectId}）へのイベントの送信を停止いたしました。`,
      `送信先が会社のものであれば、再度有効にし、シークレットを再発行してください。届かなかったイベントは${days}日間再送できます。`,
    ],
  }),
  requester_left: ({ title, link }) => ({
    subject: `【申請者不在の差し戻し】${title}`,
    paragraphs: [
      `「${title}」は差し戻されましたが、申請者は無効になったか、プロジェクトから外れています。`,
      '再申請するか、取り消すか、管理者に後任への引き継ぎをご依頼ください。',
      open(link),
    ],
  }),
  handed_to_you: ({ title, link, by, from, why }) => ({
    subject: `【申請の引き継ぎ】${title}`,
    paragraphs: [
      `${by} さんが、${from} さんの申請「${title}」をあなたに引き継ぎました。今後は申請者として扱われるため、この申請は承認できません。`,
      { caption: `${by} さんのコメント：`, quote: why },
      open(link),
    ],
  }),
});
