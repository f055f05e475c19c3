/** A person's notifications are numbered, so that an id leads to its row. */
export function notificationId({ personId, number }: { personId: string; number: number }): string {
  return `ntf_${personId.replace('per_', '')}_${number}`;
}

/** Nothing, if the id is not one of this person's. */
export function numberOfNotification(id: string, personId: string): number | undefined {
  const number = Number(/_(\d{1,10})$/.exec(id)?.[1]);
  return notificationId({ personId, number }) === id && number > 0 ? number : undefined;
}
