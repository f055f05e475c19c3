import { describe, expect, it, vi } from 'vitest';
import { addJob } from '../../../../functions/app/basics/jobs.ts';
import { transact } from '../../../../functions/app/basics/storage/transaction.ts';
import { doNotifierJob } from '../../../../functions/app/notices/notifier-jobs.ts';
import { openCompany } from '../company.ts';

async function withMailToSend() {
  const { store, services, admin, settle, passTime } = await openCompany();
  await settle();
  const mail = { about: 'low_balance', personId: admin.id, available: 1, threshold: 5 };
  await transact(store, async (tx) => addJob(tx, { kind: 'mail', mail }));
  const waiting = () => store.ofType('duty').filter(({ work }) => work.kind === 'mail');
  const [{ id }] = waiting();
  const sendMail = vi.spyOn(services, 'sendMail');
  return { waiting, sendMail, passTime, deliver: () => doNotifierJob(services, id) };
}

describe("a mail's job", () => {
  it('sends one mail when a queue delivers it three times at once', async () => {
    const { deliver, sendMail, waiting } = await withMailToSend();
    await Promise.all([deliver(), deliver(), deliver()]);
    expect(sendMail).toHaveBeenCalledTimes(1);
    expect(waiting()).toEqual([]);
  });

  it('is left to the consumer that is sending it, and is sent by the next delivery if that one has died', async () => {
    const { deliver, sendMail, waiting, passTime } = await withMailToSend();
    sendMail.mockReturnValueOnce(new Promise(() => {}));
    void deliver();
    await vi.waitFor(() => expect(sendMail).toHaveBeenCalled());
    await deliver();
    expect(sendMail).toHaveBeenCalledTimes(1);
    expect(waiting()).toHaveLength(1);

    // The queue delivers it again after six minutes.
    passTime(6 / 60);
    await deliver();
    expect(sendMail).toHaveBeenCalledTimes(2);
    expect(waiting()).toEqual([]);
  });

  it('is sent by the next delivery, however soon, after the mail service has failed', async () => {
    const { deliver, sendMail, waiting } = await withMailToSend();
    sendMail.mockRejectedValueOnce(new Error('SES is down'));
    await expect(deliver()).rejects.toThrow('SES is down');
    await deliver();
    expect(sendMail).toHaveBeenCalledTimes(2);
    expect(waiting()).toEqual([]);
  });
});
