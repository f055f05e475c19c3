// Prints the offline settings as shell commands.
import { offlineEnvironment } from '../lib/local/basics/offline.ts';

for (const [name, value] of Object.entries(offlineEnvironment())) console.log(`export ${name}='${value}'`);
