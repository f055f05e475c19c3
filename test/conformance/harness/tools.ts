import { existsSync } from 'node:fs';
import { inPackage } from '../../../lib/paths/package-root.ts';

const remedy = 'Run `bash .ci/install-tools`, and then `npm run test:conformance`.';

/** The functions run in threads of this process, so its Node must be Lambda's. */
export function requireTools(env = process.env, nodeVersion = process.versions.node) {
  if (!nodeVersion.startsWith('24.')) throw new Error(`This is Node ${nodeVersion}, and not 24. ${remedy}`);
  const tools = {
    python: env.PARAF_PYTHON ?? inPackage('.tools', 'python', 'bin', 'python'),
    weed: env.PARAF_WEED ?? inPackage('.tools', 'seaweedfs', 'bin', 'weed'),
  };
  for (const path of Object.values(tools)) {
    if (!existsSync(path)) throw new Error(`${path} is missing. ${remedy}`);
  }
  return tools;
}
