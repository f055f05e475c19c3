import type { Schemas } from 'paraf/client';
import { useState } from 'react';
import { useLanguage } from '../../shared/language/words.ts';
import { CodeField } from '../../shared/marks/code-field.tsx';
import { useMarkWords } from '../../shared/marks/words.ts';
import { Button } from '../../shared/ui/button.tsx';
import { Form } from '../../shared/ui/form.tsx';
import { Notice } from '../../shared/ui/tones.tsx';
import { forgetKept, useKept } from '../../shared/use-kept.ts';
import { keptAs, link, watchingTheLink } from './link.ts';
import { useSignerWords } from './words.ts';

const leads = {
  sign: { email: 'codeToSign', sms: 'smsToSign' },
  download: { email: 'codeToDownload', sms: 'smsToDownload' },
} as const;

interface CodeStepProps {
  purpose: 'sign' | 'download';
  channel: Schemas['CodeChannel'];
  hasLapsed?: boolean;
  start(code: string): Promise<void>;
}

/** Only a press sends a code, so a mail scanner that opens the link uses none up. */
export function CodeStep({ purpose, channel, hasLapsed, start }: CodeStepProps) {
  const [t, marks] = [useSignerWords(), useMarkWords()];
  const [asked, setAsked] = useKept<{ sent?: Schemas['CodeSent'] } | undefined>(keptAs('code'), undefined);
  const [code, setCode] = useState('');
  const language = useLanguage();
  const send = async () =>
    setAsked({ sent: await watchingTheLink(link.sendCodeAsOutsider({ query: { language } })) });

  if (!asked) {
    return (
      <Form
        key="send"
        submitLabel={channel === 'sms' ? t('sendSms') : marks('sendCode')}
        onSubmit={send}
        buttons={
          <Button look="quiet" onPress={() => setAsked({})}>
            {t('haveCode')}
          </Button>
        }
      >
        {hasLapsed && <Notice>{t('lapsed')}</Notice>}
        <p>{t(leads[purpose][channel])}</p>
      </Form>
    );
  }

  const enter = async () => {
    await start(code);
    forgetKept(keptAs('code'));
  };
  return (
    <Form key="enter" hasEdits={false} submitLabel={t('continue')} onSubmit={enter}>
      <CodeField channel={channel} sent={asked.sent} value={code} onChange={setCode} onSendAgain={send} />
      {channel === 'sms' && <p className="muted">{t('noSms')}</p>}
    </Form>
  );
}
