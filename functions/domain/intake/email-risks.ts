import type { EmailIntake } from '../../contract/email-intake.ts';
import type { NewItem } from '../../contract/items.ts';
import { fold, shorten } from '../basics/values/reading.ts';

const injections = [
  /\b(ignore|disregard|forget|override)\b.{0,30}\b(previous|prior|above|earlier|all|your)\b.{0,30}\b(instructions?|prompts?|rules)\b/,
  /\bsystem (prompt|override)\b|\byou are now (an?|the|in)\b|\bnew instructions?:/,
  /<\/?system>|\[\/?inst\]|<\|im_start\|>/,
  /(指示|命令|ルール|プロンプト).{0,10}(無視|忘れ)|システムプロンプト/,
  /\b(abaikan|lupakan)\b.{0,30}\b(instruksi|perintah|aturan)\b/,
];

const programs = /\.(exe|com|scr|pif|msi|dll|bat|cmd|ps1|vbs|vbe|js|jse|wsf|hta|lnk|jar|iso|reg|apk)[. ]*$/;

export function isProgram(fileName: string): boolean {
  return programs.test(fold(fileName));
}

/** The agent's own flags, and those that Paraf raises whatever the agent says. */
export function flagsOfEmail(
  intake: EmailIntake,
  refusedFiles: string[],
): Pick<NewItem, 'flags' | 'flagReason'> {
  const flags = [...(intake.flags ?? [])];
  const reasons = intake.flagReason ? [intake.flagReason] : [];
  if (injections.some((pattern) => pattern.test(fold(intake.source.subject ?? '')))) {
    flags.push('prompt_injection');
    reasons.push('The subject gives orders to an agent.');
  }
  if (refusedFiles.length > 0) {
    flags.push('malicious_attachment');
    reasons.push(shorten(`Refused: ${refusedFiles.join('; ')}`, 1000));
  }
  return { flags, flagReason: reasons.join(' ') };
}
