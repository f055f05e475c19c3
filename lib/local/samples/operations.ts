/** The project `operations`: requests to every department, planned in cycles. */
import { hireAgent } from './agent.ts';
import { dayFromToday, type Office, type Request } from './office.ts';

const projectId = 'operations';

const to = (department: string, title: string, details: string, more?: Partial<Request>): Request => ({
  by: 'secretary',
  projectId,
  queue: `${department}-requests`,
  title,
  fields: { details },
  ...more,
});

const roles = {
  admin: ['admin', 'approver'],
  manager: ['operator', 'approver'],
  director: ['approver'],
  finance: [],
  secretary: [],
};

async function openProject({ as }: Office): Promise<void> {
  const admin = await as('admin');
  const template = 'business-company-operations';
  await admin.createProject({
    body: {
      id: projectId,
      name: 'Operasional',
      currency: 'IDR',
      template,
      language: 'id',
      timeZone: 'Asia/Jakarta',
    },
  });
  for (const who of Object.keys(roles) as (keyof typeof roles)[]) {
    const { actor } = await (await as(who)).getMe();
    await admin.setMember({ projectId, personId: actor.id, body: { roles: roles[who] } });
  }
  const cycles = [
    { id: 'sprint-14', name: 'Sprint 14', startsOn: dayFromToday(-4), endsOn: dayFromToday(9) },
    { id: 'sprint-15', name: 'Sprint 15', startsOn: dayFromToday(10), endsOn: dayFromToday(23) },
  ];
  for (const body of cycles) await admin.createCycle({ projectId, body });
  await admin.activateCycle({ projectId, cycleId: 'sprint-14' });
}

async function planned({ file, as }: Office): Promise<void> {
  const now = { by: 'manager', cycleId: 'sprint-14' } as const;
  const next = { by: 'manager', cycleId: 'sprint-15' } as const;
  const layout = await file(
    to('facilities', 'Tata ulang meja lantai 3', 'Delapan meja baru untuk tim penjualan.', {
      ...now,
      labels: ['kantor'],
    }),
  );
  const network = await file(
    to('it', 'Network points for the new desks', 'Eight sockets and one access point.', {
      ...now,
      labels: ['kantor'],
    }),
  );
  await (await as('manager')).setDependencies({ ...network, body: { itemIds: [layout.itemId] } });
  const dueAt = `${dayFromToday(3)}T10:00:00Z`;
  await file(
    to('quality', 'ロット L-2208 の不良調査', '塗装むらの報告が3件。原因と対象範囲を確認する。', {
      ...now,
      priority: 'high',
      dueAt,
    }),
  );
  await file(to('planning', '来期の人員計画', '各部門の増員要望を取りまとめる。', next));
  await file(to('marketing', 'Katalog produk edisi baru', 'Foto ulang 24 produk, dalam tiga bahasa.', next));
  await file(
    to('admin', 'Replace the lobby water dispenser', 'It has leaked twice this month.', { priority: 'low' }),
  );
}

async function underReview({ submit, decide }: Office): Promise<void> {
  await submit(
    to('it', 'Akses VPN untuk auditor eksternal', 'Dua akun, hanya baca, selama tiga minggu.', {
      by: 'finance',
      priority: 'high',
    }),
  );
  await submit(
    to('secretariat', '取締役会の会議室と通訳の手配', '出席者8名。日本語・インドネシア語の逐次通訳。', {
      by: 'director',
    }),
  );
  const overtime = await submit(
    to('hr', 'Lembur tutup buku akhir bulan', 'Tiga orang, dua malam.', { by: 'finance' }),
  );
  await decide(overtime, { by: 'manager' });
  const order = await submit(
    to('procurement', 'Pengadaan 12 kursi kerja', 'Pengganti kursi yang rusak di lantai 2.'),
  );
  await decide(order, {
    by: 'manager',
    decision: 'send_back',
    comment: 'Mohon lampirkan dua penawaran pembanding.',
  });
}

/** Enough for each kind of department's view: due times, amounts, people, lots and assignees. */
async function atTheDesks({ file, submit, decide, as }: Office): Promise<void> {
  const due = (days: number, time = '03:00') => `${dayFromToday(days)}T${time}:00Z`;
  const request = (department: string, title: string, fields: Request['fields'], more?: Partial<Request>) =>
    to(department, title, '', { fields, ...more });

  await file(
    request('secretariat', 'Notulen rapat direksi Desember', { attendees: 'Direksi' }, { dueAt: due(-1) }),
  );
  await file(
    request(
      'secretariat',
      '取引銀行の支店長との面談',
      { date: dayFromToday(4), attendees: '社長、経理部長' },
      { dueAt: due(2, '07:30'), requesterLabel: '東京本社 社長室' },
    ),
  );
  await submit(
    request('finance', 'Perpanjangan asuransi gudang', {
      counterparty: 'PT Lindung Sentosa',
      amount: 18_500_000,
    }),
  );
  await file(
    request('finance', 'Design software, one year', { counterparty: 'Inkwell Ltd', amount: 'USD 1,200' }),
  );
  await submit(request('hr', 'Cuti menikah tiga hari', { employeeId: 'K-0231', date: dayFromToday(20) }));
  await file(
    request('quality', 'Uji tarik baut kiriman baru', {
      product: 'Rak R-40',
      lot: 'L-2214',
      date: 'minggu depan',
    }),
  );
  await decide(await submit(request('planning', '中期計画の骨子', { milestone: '骨子の合意' })), {
    by: 'manager',
  });
  await file(request('planning', '来期予算の取締役会上程', { milestone: '予算の承認' }, { dueAt: due(40) }));

  const printer = await file(
    request(
      'it',
      'Printer lantai 2 tidak bisa memindai',
      { system: 'Printer' },
      { dueAt: due(-1), priority: 'urgent', requesterLabel: 'Resepsionis' },
    ),
  );
  const { actor } = await (await as('admin')).getMe();
  const secretary = await as('secretary');
  const { revision: expectedRevision } = await secretary.getItem(printer);
  await secretary.updateItem({ ...printer, body: { expectedRevision, assigneeId: actor.id } });
}

async function drafted(office: Office): Promise<void> {
  const agent = await hireAgent(office, projectId);
  const reply = await office.file(
    to('service', 'Reply to PT Sinar Abadi about a late delivery', 'Order 5521 arrived six days late.'),
  );
  const [greeting, closing] = ['Dear Mr Hartono,', 'Yours sincerely,\nSari Wulandari'];
  const apology = 'We are sorry that order 5521 reached you six days late. It was held at the port.';
  await agent.draft(reply, 'Apologise, and make amends.', [
    greeting,
    apology,
    'We will refund the whole order.',
    closing,
  ]);
  await office.decide(reply, {
    by: 'manager',
    decision: 'send_back',
    comment: 'Refund the shipping only, and say what we have changed.',
  });
  const amends = 'We will refund the shipping. From now on we clear customs before the ship arrives.';
  await agent.draft(reply, 'Follow the comment.', [greeting, apology, amends, closing]);

  const notice = await office.file(
    to('legal', 'Pemberitahuan perubahan kebijakan privasi', 'Untuk semua pelanggan, berlaku bulan depan.'),
  );
  await agent.startDrafting(notice, 'Singkat, dengan bahasa yang mudah.');
}

export const operationsScenes = [openProject, planned, underReview, atTheDesks, drafted];
