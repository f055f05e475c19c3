import { downloadCertificate } from '../../app/documents/downloads.ts';
import { intakeEmail } from '../../app/items/email-intake.ts';
import { createItem, markItemDone, promoteItem } from '../../app/items/filing.ts';
import { getGraph, getItem, listHistory } from '../../app/items/reading.ts';
import { addComment, clearFlag, listComments } from '../../app/items/remarks.ts';
import { setDraft, updateItem } from '../../app/items/revising.ts';
import { listInbox } from '../../app/lists/inbox.ts';
import { listItems } from '../../app/lists/search.ts';
import { getStats } from '../../app/lists/stats.ts';
import { dryRunSubmit } from '../../app/runs/previewing.ts';
import { requestSignatures, requestStamp, submitItem } from '../../app/runs/starting.ts';
import { itemRoutes } from '../../contract/routes/items.ts';
import { bind } from '../binding.ts';

export const group = bind(itemRoutes, {
  createItem,
  promoteItem,
  markItemDone,
  listItems,
  getStats,
  intakeEmail,
  listInbox,
  getItem,
  listHistory,
  getGraph,
  downloadCertificate,
  updateItem,
  setDraft,
  submitItem,
  requestSignatures,
  requestStamp,
  dryRunSubmit,
  clearFlag,
  addComment,
  listComments,
});
