/**
 * Keeps AWS tooling on this computer: no instance metadata, no profile, no default endpoint and no
 * telemetry. Port 9 is a loopback address where nothing answers, for code that must call nothing.
 */
export function offlineEnvironment(endpoint = 'http://127.0.0.1:9'): Record<string, string> {
  return {
    AWS_EC2_METADATA_DISABLED: 'true',
    AWS_ACCESS_KEY_ID: 'local',
    AWS_SECRET_ACCESS_KEY: 'local',
    AWS_REGION: 'ap-southeast-3',
    AWS_ENDPOINT_URL: endpoint,
    AWS_CONFIG_FILE: '/dev/null',
    AWS_SHARED_CREDENTIALS_FILE: '/dev/null',
    AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: 'true',
    CDK_DISABLE_CLI_TELEMETRY: 'true',
  };
}

/** Replaces this process's own AWS settings, so that a developer's real profile is never picked up. */
export function goOffline(): void {
  for (const name of Object.keys(process.env)) {
    if (name.startsWith('AWS_')) delete process.env[name];
  }
  Object.assign(process.env, offlineEnvironment());
}
