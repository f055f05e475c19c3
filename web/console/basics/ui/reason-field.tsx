import { defineWords } from '../../../shared/language/words.ts';
import { TextArea } from '../../../shared/ui/fields.tsx';

const useWords = defineWords('reason-field', {
  comment: { en: 'Comment', id: 'Komentar', ja: 'コメント' },
  reasonHint: {
    en: 'At least {{least}} characters. It is kept in the evidence.',
    id: 'Minimal {{least}} karakter. Alasan ini disimpan sebagai bukti.',
    ja: '{{least}} 文字以上でご記入ください。証跡として保存されます。',
  },
});

interface TypedProps {
  value: string;
  onChange(value: string): void;
}

export function ReasonField({
  least = 10,
  ...field
}: TypedProps & { label: string; name: string; least?: number }) {
  const hint = useWords()('reasonHint', { least });
  return <TextArea {...field} hint={hint} required minLength={least} maxLength={500} />;
}

export function CommentField({
  isOptional,
  ...field
}: TypedProps & { isOptional?: boolean; autoFocus?: boolean }) {
  const label = useWords()('comment');
  return (
    <TextArea
      {...field}
      label={label}
      name="comment"
      isOptional={isOptional}
      required={!isOptional}
      maxLength={2000}
    />
  );
}
