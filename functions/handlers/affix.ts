import { remotePdfService } from '../adapters/pdf-function.ts';
import { peruriProvider } from '../adapters/peruri/provider.ts';
import { PeruriCredentials } from '../adapters/peruri/session.ts';
import { s3DocumentFiles } from '../adapters/s3/document-files.ts';
import { storedJson } from '../adapters/secrets-manager.ts';
import { type AffixServices, type AffixTask, runAffixTask } from '../app/stamps/affix-tasks.ts';
import { readProviderBooks } from '../app/stamps/provider-books.ts';
import { lambda, log, setting } from './lambda.ts';
import { store } from './store.ts';

const services: AffixServices = {
  store,
  files: s3DocumentFiles(setting('DOCUMENTS_BUCKET')),
  pdf: remotePdfService(setting('PDF_FUNCTION')),
  provider: peruriProvider({
    urls: {
      backend: setting('PERURI_BACKEND_URL'),
      upload: setting('PERURI_UPLOAD_URL'),
      stamp: setting('PERURI_STAMP_URL'),
      stampService: setting('PERURI_STAMP_SERVICE_URL'),
    },
    credentials: storedJson(setting('PERURI_SECRET'), PeruriCredentials),
  }),
  log,
};

// The doctor and reconciliation get the provider's balance through this function, since no other may read the
// provider's secret.
export const handler = lambda<AffixTask | { task: 'books'; serials?: string[] }, object>((event) =>
  event.task === 'books'
    ? readProviderBooks(services.provider, event.serials ?? [])
    : runAffixTask(services, event),
);
