export const CSC_MOUNT = '/csc';

/** To append to the local cloud's origin. `control` is invented: it is where tests arrange accounts and faults. */
export const CSC_PATHS = {
  api: `${CSC_MOUNT}/v2`,
  token: `${CSC_MOUNT}/oauth2/token`,
  control: `${CSC_MOUNT}/control`,
} as const;

/** The stand-in's one client, and the PIN and code that its users type. They are not real credentials. */
export const CSC_CLIENT = { clientId: 'paraf', clientSecret: 'specimen-secret' } as const;
export const CSC_FACTORS = { PIN: '246810', OTP: '135790' } as const;
