import { useMutation } from '@tanstack/react-query';
import { Button } from '../../../shared/ui/button.tsx';
import { LonePage } from '../../../shared/ui/lone-page.tsx';
import { Card, Page } from '../../../shared/ui/surfaces.tsx';
import { client } from '../../basics/api.ts';
import { dropTokens, signIn } from '../../basics/session/sign-in.ts';
import { Failure } from './welcome.tsx';
import { useSessionWords } from './words.ts';

/**
 * Asks before binding the invitation to the account, since the provider may have signed in one that the
 * browser remembered.
 */
export function ConfirmAccount({ invitation, account }: { invitation: string; account?: string }) {
  const t = useSessionWords();
  const accept = useMutation({
    mutationFn: () => client.acceptInvitation({ body: { token: invitation } }),
    onSuccess: () => location.replace('/'),
  });
  const change = useMutation({
    mutationFn: async () => {
      await dropTokens();
      await signIn({ returnTo: '/', invitation });
    },
  });
  return (
    <LonePage>
      <Card>
        <Page title={t('confirm')}>
          <p>
            <strong>{account}</strong>
          </p>
          <p>{t('confirmLead')}</p>
          <Failure error={change.error ?? accept.error} />
          <div className="row">
            <Button
              look="primary"
              isPending={accept.isPending || accept.isSuccess}
              onPress={() => accept.mutate()}
            >
              {t('accept')}
            </Button>
            <Button isPending={change.isPending} onPress={() => change.mutate()}>
              {t('otherAccount')}
            </Button>
          </div>
        </Page>
      </Card>
    </LonePage>
  );
}
