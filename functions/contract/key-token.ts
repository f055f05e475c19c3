/** Builds and splits an API key's token. Only the API can tell whether a token is valid. */
export interface KeyTokenParts {
  projectId: string;
  id: string;
  secret: string;
}

export function keyToken(key: { projectId: string; id: string }, secret: string): string {
  return `paraf.${key.projectId}.${key.id}.${secret}`;
}

export function partsOfKeyToken(token: string): KeyTokenParts | undefined {
  const [, projectId, id, secret] = /^paraf\.([\w-]{1,64})\.(\w{1,64})\.([\w-]+)$/.exec(token) ?? [];
  return projectId && id && secret ? { projectId, id, secret } : undefined;
}
