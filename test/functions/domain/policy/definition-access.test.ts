import { describe, expect, it } from 'vitest';
import { changeDefinition, requireMaySave } from '../../../../functions/domain/policy/workflows/access.ts';
import { as, now, person, refusalOf } from '../builders.ts';

const owner = as(person('owner', undefined, { permissions: ['workflow.custom'] })).principal;

it('points someone who may save only their own workflows to the custom kind', () => {
  expect(() => requireMaySave(owner, { kind: 'template' }, {})).toThrow('kind: "custom"');
});

describe('an archived workflow', () => {
  const admin = as(person('ratna', undefined, {}, { roles: ['admin'] })).principal;
  const saved = { kind: 'custom', projectId: 'project', ownerId: 'owner', visibility: 'private' };
  const archivedBy = (...people) =>
    people.reduce((last, by) => changeDefinition(by, last, { archived: true }, { now }), saved);
  const restore = (by, definition) => changeDefinition(by, definition, { archived: false }, { now });

  it('is restored by its owner if only they archived it', () => {
    expect(restore(owner, archivedBy(owner))).toEqual(saved);
  });

  it('is restored only by an admin once an admin has archived it', () => {
    for (const archived of [archivedBy(admin), archivedBy(owner, admin), archivedBy(admin, owner)]) {
      expect(refusalOf(() => restore(owner, archived))?.code).toBe('not_authorised');
      expect(restore(admin, archived)).toEqual(saved);
    }
  });
});
