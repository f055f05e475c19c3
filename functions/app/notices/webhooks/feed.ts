import type { Operation } from '../../basics/call.ts';
import { keyIn, keys, partitions } from '../../basics/storage/keys.ts';
import { enterProject } from '../../directory/project-access.ts';
import { onlyReadable } from '../../items/situation.ts';

/** A cursor is the number of the last change seen. Numbers have no holes, so one that is missing is a gap. */
export const listChanges: Operation<'listChanges'> = async (call, { params: { projectId }, query }) => {
  const { tx } = call;
  const [, latest] = await Promise.all([enterProject(call, projectId), tx.get(keys.feedHead(projectId))]);
  const head = latest?.number ?? 0;
  const seen = query.cursor === 'now' ? head : Number(query.cursor ?? 0);
  // A cursor beyond the latest change was issued before the table was restored, so report a gap.
  if (seen >= head) return { changes: [], cursor: String(head), hasMore: false, gap: seen > head };

  const feed = partitions.feed(projectId);
  const { rows, last } = await tx.store.list(feed, { limit: query.limit, after: keyIn(feed, seen).sk });
  const numbers = rows.map((row) => Number(row.sk));
  const reached = last ? Number(last) : Math.max(head, ...numbers);
  const from = query.cursor === undefined ? (numbers[0] ?? reached + 1) : seen + 1;
  return {
    changes: await onlyReadable(
      call,
      rows.map((row) => row.data),
    ),
    cursor: String(reached),
    hasMore: reached < head,
    gap: rows.length < reached - from + 1,
  };
};
