import type { Language } from '../../contract/primitives.ts';
import type { Project } from '../../contract/projects.ts';

interface LanguageAndZone {
  language: Language;
  timezone: string;
}

export type OwnLocale = Pick<Project, 'language' | 'timeZone'>;

/** The language that someone chose, or else the one that the console shows them, or else the project's. */
export function languageOfReader(
  { language, browserLanguage }: { language?: Language; browserLanguage?: Language },
  ofProject: Language,
): Language {
  return language ?? browserLanguage ?? ofProject;
}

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
