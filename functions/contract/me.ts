import * as z from 'zod';
import { Person } from './directory.ts';
import { InboxEntry } from './items.ts';
import { Actor, pageOf } from './primitives.ts';
import { ApiKey, Project, Role } from './projects.ts';

export const Me = z
  .object({
    actor: Actor,
    person: Person.optional(),
    key: ApiKey.optional(),
    projects: z.array(z.object({ ...Project.shape, roles: z.array(Role) })),
    inbox: pageOf(InboxEntry).meta({ description: 'The first page of GET /v1/inbox.' }),
    unread: z.object({ count: z.int(), isExact: z.boolean() }).meta({
      description:
        'Unread notifications in all projects, without outdated ones. Past 100, the count is a lower bound.',
    }),
  })
  .meta({ id: 'Me' });
