import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { Empty } from '../../../shared/ui/states.tsx';
import { Tabs } from '../../../shared/ui/tabs.tsx';
import { useAdminWords } from './admin-words.ts';

interface Section {
  id: string;
  label: string;
  content: ReactNode;
}

/** Tabs that are kept in the address, so that a reload or a link opens the same one. */
export function Sections({ label, sections }: { label: string; sections: (Section | false)[] }) {
  const [address, setAddress] = useSearchParams();
  const tabs = sections.filter((section) => section !== false);
  const selected = tabs.find(({ id }) => id === address.get('tab')) ?? tabs[0];
  return (
    <Tabs
      label={label}
      tabs={tabs}
      selected={selected?.id}
      onSelect={(tab) => setAddress({ tab }, { replace: true })}
    />
  );
}

/** What a section is for, beside its main button. */
export function Lead({ text, children }: { text: string; children?: ReactNode }) {
  return (
    <div className="row spread">
      <p className="muted">{text}</p>
      {children}
    </div>
  );
}

export function NotYours() {
  const t = useAdminWords();
  return (
    <Empty icon={Lock} title={t('notYours')}>
      {t('notYoursHint')}
    </Empty>
  );
}
