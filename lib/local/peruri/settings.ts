export const PERURI_MOUNT = '/peruri';

/** To append to the local cloud's origin. The real services are four hosts. */
export const PERURI_PATHS = {
  backend: `${PERURI_MOUNT}/backend`,
  upload: `${PERURI_MOUNT}/upload`,
  stamp: `${PERURI_MOUNT}/stamp`,
  stampService: `${PERURI_MOUNT}/stamp-service`,
} as const;

/** Invented: where tests read the books and arrange faults. */
export const PERURI_CONTROL_PATH = `${PERURI_MOUNT}/control`;

/** The stand-in's one account. It is not a real credential. */
export const PERURI_CREDENTIALS = { user: 'paraf@example.com', password: 'specimen-password' } as const;
