import type { ParafClient, Schemas } from 'paraf/client';
import { useCommand } from '../commands/use-command.ts';
import { useFormat } from '../language/format.ts';
import { Button } from '../ui/button.tsx';
import { TextField } from '../ui/fields.tsx';
import { Problem } from '../ui/problem.tsx';
import { toast } from '../ui/toasts.tsx';
import { useMarkWords } from './words.ts';

interface CodeFieldProps {
  channel?: Schemas['CodeChannel'];
  /** Absent where the code was asked for in another tab. */
  sent?: Schemas['CodeSent'];
  value: string;
  onChange(code: string): void;
  onSendAgain(api: ParafClient): Promise<unknown>;
}

export function CodeField({ channel, sent, value, onChange, onSendAgain }: CodeFieldProps) {
  const t = useMarkWords();
  const format = useFormat();
  const again = useCommand(onSendAgain, {
    onDone() {
      onChange('');
      toast(t('sentAgain'));
    },
  });
  return (
    <div className="stack tight">
      <TextField
        label={t(channel === 'sms' ? 'smsCode' : 'code')}
        name="code"
        hint={sent && t('codeSent', { to: sent.sentTo, until: format.dateTime(sent.expiresAt) })}
        inputMode="numeric"
        autoComplete="one-time-code"
        autoFocus
        required
        value={value}
        onChange={onChange}
      />
      <div className="row">
        <Button isPending={again.isPending} onPress={() => again.press()}>
          {t('sendAgain')}
        </Button>
      </div>
      <Problem error={again.error} />
    </div>
  );
}
