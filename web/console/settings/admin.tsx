import { Page } from '../../shared/ui/surfaces.tsx';
import { OrganisationAudit } from '../audit/audit-log.tsx';
import { useHasPermission } from '../basics/session/session.ts';
import { useShellWords } from '../basics/shell-words.ts';
import { useAdminWords } from '../basics/ui/admin-words.ts';
import { NotYours, Sections } from '../basics/ui/sections.tsx';
import { Organisation } from '../directory/organisation.tsx';
import { People } from '../directory/people.tsx';
import { Positions } from '../directory/positions.tsx';
import { Provisioning } from '../directory/provisioning/provisioning.tsx';
import { useProvisioningWords } from '../directory/provisioning-words.ts';
import { Projects } from '../policy/projects.tsx';
import { Diagnosis } from './diagnosis.tsx';

export function Admin() {
  const [t, nameOf, scim] = [useAdminWords(), useShellWords(), useProvisioningWords()];
  const sections = [
    { id: 'people', label: t('people'), content: <People /> },
    { id: 'positions', label: t('positions'), content: <Positions /> },
    { id: 'projects', label: t('projects'), content: <Projects /> },
    { id: 'provisioning', label: scim('provisioning'), content: <Provisioning /> },
    { id: 'organisation', label: nameOf('organisation'), content: <Organisation /> },
    { id: 'diagnosis', label: t('diagnosis'), content: <Diagnosis /> },
    { id: 'audit', label: t('audit'), content: <OrganisationAudit /> },
  ];
  return (
    <Page title={nameOf('admin')}>
      {useHasPermission('operator.admin') ? (
        <Sections label={nameOf('admin')} sections={sections} />
      ) : (
        <NotYours />
      )}
    </Page>
  );
}
