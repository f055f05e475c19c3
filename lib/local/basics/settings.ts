import { inPackage } from '../../paths/package-root.ts';

export const localStack = { assemblyDir: inPackage('dist', 'local'), stackName: 'Paraf' };

export const sampleOrganisation = 'PT Contoh Nusantara';
/** Its company in Tokyo, whose project is `finance`. */
export const sampleTokyoCompany = '株式会社チョントー・ジャパン';
export const sampleAdministrator = { name: 'Ayu Lestari', email: 'admin@example.com' };
