import * as z from 'zod';

export const ConsentStatements = z.object({ en: z.string(), id: z.string(), ja: z.string() }).meta({
  id: 'ConsentStatements',
  description: 'For whoever may sign. Show them one, and send its language as `consentLanguage`.',
});
