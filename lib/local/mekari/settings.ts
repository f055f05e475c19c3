export const MEKARI_MOUNT = '/mekari';
export const MEKARI_API_PATH = `${MEKARI_MOUNT}/v2/esign-hmac/v1`;

/** Invented: where a person signs, and where tests read the envelopes and arrange faults. */
export const MEKARI_PAGE_PATH = `${MEKARI_MOUNT}/sign`;
export const MEKARI_CONTROL_PATH = `${MEKARI_MOUNT}/control`;

/** The stand-in's one account. It is not a real credential. */
export const MEKARI_CREDENTIALS = { clientId: 'paraf-local', clientSecret: 'specimen-secret' } as const;
