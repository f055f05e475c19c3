import { FileSignature, GitBranch, Hammer, type LucideIcon, PenLine, Stamp, UserCheck } from 'lucide-react';
import type { Schemas } from 'paraf/client';
import { useRead } from '../../../basics/api.ts';

export type Step = Schemas['Step'];
export type StepKind = Schemas['StepKind'];
export type Audience = Schemas['Audience'];
export type Definition = Schemas['Definition'];
export type Palette = Schemas['WorkflowPalette'];

/** Its steps are kept whole as the API gave them, so an option that no field shows is saved again. */
export interface Draft {
  name: string;
  steps: Step[];
  onFinish: Schemas['OnFinish'];
}

export const emptyDraft: Draft = { name: '', steps: [], onFinish: 'done' };

export function draftOf({ name, steps, onFinish }: Draft): Draft {
  return { name, steps, onFinish };
}

export const kindIcons: Record<StepKind, LucideIcon> = {
  approve: UserCheck,
  sign: PenLine,
  sign_external: FileSignature,
  meterai: Stamp,
  work: Hammer,
  subflow: GitBranch,
};

export function isSigning({ kind }: { kind: StepKind }): boolean {
  return kind === 'sign' || kind === 'sign_external';
}

export function marksDocument(step: { kind: StepKind }): boolean {
  return isSigning(step) || step.kind === 'meterai';
}

export const scopes = ['templates', 'mine', 'shared'] as const;
export type Scope = (typeof scopes)[number];

export function scopeOf({ kind, ownerId }: Definition, personId: string): Scope {
  if (kind === 'template') return 'templates';
  return ownerId === personId ? 'mine' : 'shared';
}

export function usePalette(projectId: string) {
  return useRead('getWorkflowPalette', { projectId });
}

export function pathOfDefinition({ projectId, id }: Definition): string {
  return `/projects/${projectId}/workflows/saved/${id}`;
}
