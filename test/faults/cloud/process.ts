/** The local cloud in a process of its own, so that it can be killed. Its log goes to standard output. */
import { resumeLocalParaf, startLocalParaf } from '../../../lib/local/local-paraf.ts';

const { isNew, ...options } = JSON.parse(process.argv[2]);
const start = isNew ? startLocalParaf : resumeLocalParaf;
const log = (line: string) => line.includes('"level":"INFO"') || console.log(line.replaceAll('\n', ' '));
process.on('disconnect', () => process.exit());
const { origin } = await start({ ...options, log });
process.send(origin);
