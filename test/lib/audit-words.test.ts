import i18next from 'i18next';
import { expect, it, vi } from 'vitest';
import { auditFacts, itemActions, itemAttempts, settingActions } from '../../functions/contract/audit.ts';
import { DefinitionChanges } from '../../functions/contract/definitions.ts';
import { ApiKey } from '../../functions/contract/projects.ts';
import { Webhook } from '../../functions/contract/webhooks.ts';

vi.stubGlobal('localStorage', { getItem: () => 'en' });
vi.stubGlobal('navigator', { languages: [] });
vi.stubGlobal('document', { documentElement: {} });
await import('../../web/console/audit/action-words.ts');
await import('../../web/console/audit/fact-words.ts');

const codes = {
  kind: ApiKey.shape.kind.options,
  visibility: DefinitionChanges.shape.visibility.unwrap().options,
  'disabled.cause': Webhook.shape.disabled.unwrap().shape.cause.options,
};

it.each([
  ['settingActions', settingActions],
  ['itemAudit', [...itemActions, ...itemAttempts]],
  ['auditFacts', auditFacts],
  [
    'auditValues',
    Object.entries(codes).flatMap(([fact, values]) => values.map((value) => `${fact}=${value}`)),
  ],
])('the console has words in each language for all of the audit log’s %s', (namespace, names) => {
  for (const language of ['en', 'id', 'ja']) {
    const words = i18next.getResourceBundle(language, namespace);
    expect(names.filter((name) => !words[name])).toEqual([]);
  }
});
