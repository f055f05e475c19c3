import type { CallToolResult, McpServer } from '@modelcontextprotocol/server';
import type { z } from 'zod';
import { quoteAsData } from '../../../functions/domain/work/brief.ts';
import { type ParafClient, ParafNoAnswer, ParafRefusal } from '../../client/index.ts';
import type { ClaimKeeper } from './claim-keeper.ts';

/** The only operations that a tool can call. None of them makes a decision, or is for people only. */
export type AgentApi = Pick<
  ParafClient,
  | 'listOffers'
  | 'claimItem'
  | 'getBrief'
  | 'getItem'
  | 'previewDocument'
  | 'getConfig'
  | 'renewClaim'
  | 'giveResult'
  | 'dropClaim'
  | 'createUpload'
  | 'intakeEmail'
>;

export interface ToolContext {
  api: AgentApi;
  projectId: string;
  claims: ClaimKeeper;
}

interface ToolDefinition<Input extends z.ZodObject> {
  name: string;
  description: string;
  input: Input;
  /** `ends` is for a tool that ends a claim, which cannot be undone. */
  effect: 'reads' | 'adds' | 'ends';
  /** Gives the text that the model reads. */
  run(input: z.output<Input>, context: ToolContext): Promise<string>;
}

export type Tool = (server: McpServer, context: ToolContext) => void;

export function tool<Input extends z.ZodObject>(definition: ToolDefinition<Input>): Tool {
  const { name, description, effect, run } = definition;
  const inputSchema: z.ZodObject = definition.input;
  const annotations = { readOnlyHint: effect === 'reads', destructiveHint: effect === 'ends' };
  return (server, context) => {
    server.registerTool(name, { description, inputSchema, annotations }, (input) =>
      run(input as z.output<Input>, context).then(resultOf, (error) => ({
        ...resultOf(explanationOf(error)),
        isError: true,
      })),
    );
  };
}

function resultOf(text: string): CallToolResult {
  return { content: [{ type: 'text', text }] };
}

function explanationOf(error: Error): string {
  if (error instanceof ParafNoAnswer) {
    return `no_answer: ${error.message} The call may have taken effect, so look before you repeat it.`;
  }
  if (!(error instanceof ParafRefusal)) return error.message;
  const { errors, details } = error.problem;
  if (!errors && !details) return error.message;
  return `${error.message}\n\n${quoteAsData('In detail:', { errors, details })}`;
}
