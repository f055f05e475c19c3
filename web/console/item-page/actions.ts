import {
  ArrowRightLeft,
  Ban,
  Check,
  CircleX,
  FilePen,
  FileUp,
  FlagOff,
  Forward as ForwardIcon,
  MailCheck,
  Megaphone,
  MessageSquare,
  Pencil,
  Send,
  Tags,
  Undo2,
  UserMinus,
  UserPlus,
} from 'lucide-react';
import { ClearFlag } from '../approval/clear-flag.tsx';
import { Approve, Cancel, Reject, SendBack } from '../approval/decisions.tsx';
import { Acknowledge, Dispose } from '../approval/instructions.tsx';
import { MarkDone } from '../approval/mark-done.tsx';
import { Delegate, Forward, Reassign, Withdraw, WithdrawDelegation } from '../approval/passing-on.tsx';
import { Edit } from '../intake/edit.tsx';
import { Draft, NewVersion } from '../intake/versions.tsx';
import { Triage } from '../items/dialogs/triage.tsx';
import { CommentDialog } from '../items/history/history-tab.tsx';
import type { ItemActions } from '../items/item.ts';
import { signingAndStampActions } from './signing-and-stamps.ts';
import { handoffAndLinkedActions, workActions } from './work-actions.ts';
import { SubmitDialog } from './workflow-parts.ts';

const edit = { label: { en: 'Edit', id: 'Ubah', ja: '編集' }, icon: Pencil, Dialog: Edit };

/** Each is offered, in this order, when the item's `allowedActions` name it. */
export const actions: ItemActions = {
  ...signingAndStampActions,
  approve: {
    label: { en: 'Approve', id: 'Setujui', ja: '承認' },
    icon: Check,
    prominence: 'primary',
    Dialog: Approve,
  },
  ...workActions,
  submit: {
    label: { en: 'Submit', id: 'Ajukan', ja: '申請する' },
    icon: Send,
    prominence: 'primary',
    Dialog: SubmitDialog,
  },
  mark_done: {
    label: { en: 'Mark done', id: 'Tandai selesai', ja: '完了にする' },
    icon: Check,
    prominence: 'primary',
    Dialog: MarkDone,
  },
  acknowledge: {
    label: { en: 'Acknowledge', id: 'Terima disposisi', ja: '指示を確認' },
    icon: MailCheck,
    prominence: 'primary',
    Dialog: Acknowledge,
  },
  send_back: {
    label: { en: 'Send back', id: 'Kembalikan', ja: '差し戻し' },
    icon: Undo2,
    prominence: 'plain',
    Dialog: SendBack,
  },
  clear_flag: {
    label: { en: 'Clear a flag', id: 'Cabut tanda risiko', ja: 'フラグを解除' },
    icon: FlagOff,
    prominence: 'plain',
    Dialog: ClearFlag,
  },
  comment: {
    label: { en: 'Comment', id: 'Beri komentar', ja: 'コメント' },
    icon: MessageSquare,
    prominence: 'menu',
    Dialog: CommentDialog,
  },
  update: [
    { ...edit, prominence: 'plain', isOffered: ({ awaiting }) => !awaiting },
    { ...edit, prominence: 'menu', isOffered: ({ awaiting }) => Boolean(awaiting) },
    {
      label: { en: 'Upload a new version', id: 'Unggah versi baru', ja: '新しい版をアップロード' },
      icon: FileUp,
      prominence: 'menu',
      isOffered: ({ source }) => source.documents.length > 0,
      Dialog: NewVersion,
    },
    {
      label: { en: 'Write the draft', id: 'Tulis draf', ja: '下書きを作成・編集' },
      icon: FilePen,
      prominence: 'menu',
      Dialog: Draft,
    },
    {
      label: { en: 'Priority and assignee', id: 'Prioritas dan penanggung jawab', ja: '優先度・担当者' },
      icon: Tags,
      prominence: 'menu',
      Dialog: Triage,
    },
  ],
  ...handoffAndLinkedActions,
  delegate: {
    label: { en: 'Delegate', id: 'Delegasikan', ja: '代理承認を依頼' },
    icon: UserPlus,
    prominence: 'menu',
    Dialog: Delegate,
  },
  withdraw_delegation: {
    label: { en: 'Take the delegation back', id: 'Cabut delegasi', ja: '代理承認の依頼を取り下げる' },
    icon: UserMinus,
    prominence: 'menu',
    Dialog: WithdrawDelegation,
  },
  forward: {
    label: { en: 'Forward', id: 'Teruskan', ja: '転送' },
    icon: ForwardIcon,
    prominence: 'menu',
    Dialog: Forward,
  },
  reassign: {
    label: { en: 'Reassign', id: 'Alihkan', ja: '担当を変更' },
    icon: ArrowRightLeft,
    prominence: 'menu',
    Dialog: Reassign,
  },
  dispose: {
    label: { en: 'Send an instruction', id: 'Beri disposisi', ja: '指示を出す' },
    icon: Megaphone,
    prominence: 'menu',
    Dialog: Dispose,
  },
  withdraw: {
    label: { en: 'Withdraw from review', id: 'Tarik dari peninjauan', ja: '申請を取り下げる' },
    icon: Undo2,
    prominence: 'menu',
    Dialog: Withdraw,
  },
  reject: {
    label: { en: 'Reject', id: 'Tolak', ja: '却下' },
    icon: CircleX,
    prominence: 'menu',
    Dialog: Reject,
  },
  cancel: {
    label: { en: 'Cancel the request', id: 'Batalkan permohonan', ja: '申請を取り消す' },
    icon: Ban,
    prominence: 'menu',
    Dialog: Cancel,
  },
};
