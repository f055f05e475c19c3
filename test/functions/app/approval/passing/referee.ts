// Who may approve and who may read, worked out from the docs' words and the game's own moves. It reads no rule of the product.

const superiorOf = { clerk: 'manager', manager: 'director', finance: 'director' };
export const above = (post) => (superiorOf[post] ? [superiorOf[post], ...above(superiorOf[post])] : []);

const anyApprover = (count) => ({ policy_approval: { count, isAny: true } });

/** For each template's queue: a request of some size, the stages that it must pass, and the roles that read it. */
export const desks = [
  {
    template: 'business-finance-expense-invoice',
    queue: 'fin-ringi',
    readers: ['finance'],
    fields: (size) => ({ amount: [1000, 500_000, 5_000_000][size], purpose: 'Servers' }),
    stages: (size) => ({
      manager: { count: 1, role: 'approver', inDepartment: true, escalatesTo: 'director' },
      ...(size > 0 && { finance: { count: 1, role: 'finance' } }),
      ...(size > 1 && { director: { count: 1, role: 'director' } }),
    }),
  },
  {
    template: 'business-finance-expense-invoice',
    queue: 'fin-invoice',
    readers: ['finance'],
    fields: (size) => ({ amount: [1000, 500_000, 5_000_000][size] }),
    stages: (size) => anyApprover(size > 1 ? 2 : 1),
  },
  {
    template: 'business-hr-leave-overtime',
    queue: 'hr-overtime',
    readers: ['hr'],
    fields: (size) => ({
      employeeId: 'E',
      workDate: '2027-01-08',
      hours: 1,
      forecastHours: [1, 45, 46][size],
      reason: 'Closing',
    }),
    stages: (size) => ({
      manager: { count: 1, level: 0 },
      ...(size > 1 && { second: { count: 1, level: 1 } }),
    }),
  },
  {
    template: 'business-general-affairs',
    queue: 'ga-requests',
    readers: ['general-affairs'],
    fields: (size) => ({ purpose: 'Chairs', cost: [1, 100_000, 100_001][size], neededBy: '2027-12-01' }),
    stages: (size) => anyApprover(size > 1 ? 2 : 1),
  },
  {
    template: 'business-procurement',
    queue: 'proc-requests',
    readers: ['procurement', 'finance'],
    fields: (size) => ({
      item: 'Desks',
      quantity: 1,
      counterparty: 'Aoba',
      amount: [1, 2, 300_001][size],
      neededBy: '2027-12-01',
      purpose: 'Staff',
    }),
    stages: (size) => anyApprover(size > 1 ? 2 : 1),
  },
  {
    template: 'business-company-operations',
    queue: 'it-requests',
    readers: [],
    listsTemplates: true,
    fields: (size) => ({ details: `Size ${size}` }),
    stages: () => anyApprover(1),
  },
];

/** `people` hold their `post`, `roles` and `departments` as they are now. The game tells it of each accepted move. */
export function newReferee(desk, people, requester, filing) {
  const authors = new Set([requester]);
  const acted = new Set([requester]);
  const absences = [];
  let content = filing;
  let round;
  let visit;

  const has = (person, role) => person.roles.includes(role);
  const holdersOf = (audience) => people.filter((one) => one.id === audience.id || one.post === audience.id);
  const managers = above(requester.post);
  const isApproverOrManager = (person) => has(person, 'approver') || managers.includes(person.post);

  /** By the policy's own words, with rank and escalation. */
  function isNamed(person, { isAny, role, inDepartment, escalatesTo, level }) {
    if (isAny) return isApproverOrManager(person);
    if (level !== undefined)
      return round.hadManager[level]
        ? managers.slice(level).includes(person.post)
        : isApproverOrManager(person);
    const department = requester.departments[0] ?? content.department;
    const isInDepartment =
      !inDepartment ||
      (department ? person.departments.includes(department) : person.departments.length === 0);
    return (
      (has(person, role) && isInDepartment) ||
      has(person, escalatesTo) ||
      ([role, escalatesTo].some((one) => round.openRoles.includes(one)) && isApproverOrManager(person))
    );
  }

  function hasTheTurn(person, stepId) {
    const reaches = (audience) =>
      holdersOf(audience).includes(person) || above(audience.id).includes(person.post);
    if (visit.handedTo)
      return (
        reaches(visit.handedTo) ||
        has(person, round.stages[stepId]?.escalatesTo) ||
        (round.openRoles.includes(round.stages[stepId]?.escalatesTo) && has(person, 'approver'))
      );
    return round.stages[stepId] ? isNamed(person, round.stages[stepId]) : round.audiences.some(reaches);
  }

  const standsIn = (person, other) =>
    [...absences, ...visit.delegations].some(({ from, to }) => from === other && to === person);

  return {
    /** Each of these gives what is wrong with the move having been accepted. */
    changed(by, next) {
      authors.add(by);
      content = next;
    },
    submitted(_, { audiences = [], isTemplate }) {
      const mayApprove = (post) => people.some((one) => one.post === post && !authors.has(one));
      round = {
        stages: desk.listsTemplates && isTemplate ? {} : desk.stages(content.size),
        audiences,
        approvals: [],
        openRoles: ['approver', 'finance', 'director'].filter(
          (role) => !people.some((one) => has(one, role)),
        ),
        hadManager: [0, 1].map((level) => managers[level] !== undefined && mayApprove(managers[level])),
      };
      visit = { delegations: [] };
    },
    absent: (from, to) => void absences.push({ from, to }),
    delegated: (from, to) => void visit.delegations.push({ from, to }),
    approved(by, { stepId, onBehalfOf }) {
      const holder = people.find(({ id }) => id === onBehalfOf?.id) ?? by;
      const earlier = round.approvals.flatMap((approval) => approval.people);
      round.approvals.push({ stepId, people: [by, holder] });
      if (authors.has(by) || authors.has(holder)) return 'An author approved';
      if (earlier.includes(by) || earlier.includes(holder)) return 'Someone approved twice';
      if (holder !== by && !standsIn(by, holder))
        return 'Someone approved for a person who had not asked them to';
      return hasTheTurn(holder, stepId) ? undefined : 'Someone whom the policy does not name approved';
    },
    forwarded(by, stepId, positionId) {
      const from = [by, ...people.filter((other) => standsIn(by, other))];
      visit = { delegations: [], handedTo: { id: positionId } };
      const isUpwards = from.some(({ post }) => above(post).includes(positionId));
      return round.stages[stepId] && !isUpwards
        ? "A policy's stage was forwarded downwards or sideways"
        : undefined;
    },
    reassigned(by, kind, audience) {
      visit = { delegations: [], handedTo: audience };
      return kind === 'approve' && authors.has(by) ? 'An author chose the approver' : undefined;
    },
    stepPassed() {
      visit = { delegations: [] };
    },
    tookPart(person) {
      acted.add(person);
    },
    faultOfPassing() {
      const given = (stepId) => round.approvals.filter((approval) => approval.stepId === stepId).length;
      const isShort = Object.entries(round.stages).some(([stepId, { count }]) => given(stepId) < count);
      return isShort ? "It passed without the policy's approval" : undefined;
    },
    concerns(person, stepId) {
      if (acted.has(person) || has(person, 'operator') || has(person, 'auditor')) return true;
      if (round && desk.readers.some((role) => has(person, role))) return true;
      const actsFor = [person, ...people.filter((other) => stepId && standsIn(person, other))];
      return stepId !== undefined && actsFor.some((one) => hasTheTurn(one, stepId));
    },
  };
}
