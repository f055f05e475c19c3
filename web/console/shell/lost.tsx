import { CircleAlert, MapPinOff } from 'lucide-react';
import { Link } from 'react-router';
import { Button, buttonClass } from '../../shared/ui/button.tsx';
import { Empty } from '../../shared/ui/states.tsx';
import { useShellWords } from '../basics/shell-words.ts';

export function NotFound() {
  const t = useShellWords();
  return (
    <Empty
      icon={MapPinOff}
      title={t('notFound')}
      action={
        <Link to="/" className={buttonClass()}>
          {t('inbox')}
        </Link>
      }
    >
      {t('notFoundHint')}
    </Empty>
  );
}

export function Crashed() {
  const t = useShellWords();
  return (
    <Empty
      icon={CircleAlert}
      title={t('crashed')}
      action={<Button onPress={() => location.reload()}>{t('reload')}</Button>}
    >
      {t('crashedHint')}
    </Empty>
  );
}
