import { StdioServerTransport, serveStdio } from '@modelcontextprotocol/server/stdio';
import { partsOfKeyToken } from '../../../functions/contract/key-token.ts';
import { createClient } from '../../client/index.ts';
import { failure } from '../account/reason.ts';
import { printable } from '../output/terminal.ts';
import { attachmentBytesPerCall } from './attachments.ts';
import { agentServer } from './server.ts';

/** Room for base64, so that attachments past their limit get a refusal. A longer message ends the connection. */
const maxBufferSize = 2 * attachmentBytesPerCall;

/** Standard output is the protocol's, so whatever is for people goes to standard error. */
export async function mcp({ url }: { url: string }): Promise<void> {
  const token = process.env.PARAF_KEY?.trim();
  if (!token) throw new Error("Set PARAF_KEY to an agent's API key.");
  const projectId = partsOfKeyToken(token)?.projectId;
  if (!projectId) {
    throw new Error(
      `PARAF_KEY is not an API key, which starts with "paraf.". An agent must never hold a person's token.`,
    );
  }

  const api = createClient({ baseUrl: url, token });
  const { key } = await api.getMe().catch(failure('The key could not be used'));
  if (!key?.agentId) console.error('warning: This key has no agentId, so it is offered no work.');

  serveStdio(() => agentServer(api, projectId), {
    transport: new StdioServerTransport(process.stdin, process.stdout, { maxBufferSize }),
    onerror: (error) => console.error(`error: ${printable(error.message)}`),
  });
}
