import type { Language } from '../contract/primitives.ts';
import type { Project } from '../contract/projects.ts';

interface LanguageAndZone {
  language: Language;
  timezone: string;
}

export type OwnLocale = Pick<Project, 'language' | 'timeZone'>;

/** A project's language and time zone are its own, or else its policy's, or else the deployment's. */
export function localeInForce(
  project: OwnLocale,
  policyFile: Partial<LanguageAndZone>,
  deployment: LanguageAndZone,
): LanguageAndZone {
  return {
    language: project.language ?? policyFile.language ?? deployment.language,
    timezone: project.timeZone ?? policyFile.timezone ?? deployment.timezone,
  };
}
