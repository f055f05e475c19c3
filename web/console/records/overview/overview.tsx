import { useState } from 'react';
import { useSearchParams } from 'react-router';
import { SelectField } from '../../../shared/ui/fields.tsx';
import { Loaded } from '../../../shared/ui/states.tsx';
import { Page } from '../../../shared/ui/surfaces.tsx';
import { Notice } from '../../../shared/ui/tones.tsx';
import { useRead } from '../../basics/api.ts';
import { useProject } from '../../basics/session/session.ts';
import { useShellWords } from '../../basics/shell-words.ts';
import { useDepartmentName } from '../../basics/values/departments.ts';
import { ApprovalTimes } from './approval-times.tsx';
import type { Selection } from './figures.ts';
import { Headlines } from './headlines.tsx';
import styles from './overview.module.css';
import { SelectedItems } from './selected-items.tsx';
import { WaitingWork } from './waiting-work.tsx';
import { useOverviewWords } from './words.ts';

const windows = [7, 30, 90, 365];

export function Overview() {
  const [t, nameOf, departmentName] = [useOverviewWords(), useShellWords(), useDepartmentName()];
  const { id: projectId, name } = useProject();
  const [address, setAddress] = useSearchParams();
  const [selection, setSelection] = useState<Selection>();
  const configured = useRead('getConfig', { projectId });
  const departments = configured.data?.departments ?? [];
  const department = departments.find((one) => one === address.get('department'));
  const windowDays = windows.find((days) => String(days) === address.get('days')) ?? 30;
  const counted = useRead(
    'getStats',
    { projectId, query: { department, windowDays } },
    { enabled: configured.isSuccess, keepsPrevious: true },
  );

  // Read the current choices from the URL, since React may not have rendered the last one yet.
  const choose = (choice: Record<string, string>) =>
    setAddress({ ...Object.fromEntries(new URLSearchParams(location.search)), ...choice }, { replace: true });
  const onSelect = (chosen: Selection) =>
    setSelection({ ...chosen, filters: { department, ...chosen.filters } });
  const departmentPicker = departments.length > 0 && (
    <SelectField
      label={t('department')}
      isLabelHidden
      options={[
        { value: '', label: t('allDepartments') },
        ...departments.map((value) => ({ value, label: departmentName(value) })),
      ]}
      value={department ?? ''}
      onChange={(value) => choose({ department: value })}
    />
  );
  const windowPicker = (
    <SelectField
      label={t('window')}
      isLabelHidden
      options={windows.map((count) => ({ value: String(count), label: t('lastDays', { count }) }))}
      value={windowDays}
      onChange={(days) => choose({ days })}
    />
  );

  return (
    <Page title={nameOf('overview')} lead={name} actions={departmentPicker}>
      <Loaded query={configured}>
        {(config) => (
          <Loaded query={counted}>
            {(stats) => (
              <>
                {stats.scope === 'visible' && <Notice tone="neutral">{t('visibleOnly')}</Notice>}
                {!stats.isExact && <Notice tone="warn">{t('lowerBounds')}</Notice>}
                <Headlines stats={stats} config={config} onSelect={onSelect} />
                <div className={styles.charts}>
                  <WaitingWork stats={stats} config={config} onSelect={onSelect} />
                  <ApprovalTimes
                    stats={stats}
                    config={config}
                    onSelect={onSelect}
                    windowPicker={windowPicker}
                  />
                </div>
              </>
            )}
          </Loaded>
        )}
      </Loaded>
      {selection && <SelectedItems {...selection} onClose={() => setSelection(undefined)} />}
    </Page>
  );
}
