import { readFile } from 'node:fs/promises';
import { resolve as resolvePath } from 'node:path';
import { z } from 'zod';
import { intrinsicResolver, type StackSettings, templateSchema } from './intrinsics.ts';
import { attributesOf, labelOf } from './names.ts';

export interface AssemblySettings extends StackSettings {
  readonly assemblyDir: string;
}

/** Resource types that are skipped, since they change nothing that a local caller could see. */
const ignoredTypes = [
  /^AWS::(CDK|CloudWatch|Logs|SNS)::/,
  /^AWS::(S3::Bucket|SQS::Queue)Policy$/,
  /^AWS::(Lambda::Permission|Lambda::EventInvokeConfig|Lambda::LayerVersion|ApiGatewayV2::Stage)$/,
  /^AWS::CloudFront::(CachePolicy|OriginAccessControl)$/,
];

const assetsSchema = z.object({
  files: z.record(z.string(), z.object({ source: z.object({ path: z.string() }) })),
});

/** One stack of a synthesized CDK app, with its intrinsics resolved. */
export async function openAssembly(settings: AssemblySettings) {
  const readJson = async (kind: string): Promise<unknown> =>
    JSON.parse(
      await readFile(resolvePath(settings.assemblyDir, `${settings.stackName}.${kind}.json`), 'utf8'),
    );
  const template = templateSchema.parse(await readJson('template'));
  // These act only while CloudFormation creates the stack.
  for (const id of Object.keys(template.Resources)) {
    if (id.includes('FirstDeployment')) delete template.Resources[id];
  }
  const assets = assetsSchema.parse(await readJson('assets'));
  const resolve = intrinsicResolver(template, settings);
  const readTypes = new Set<string>();

  function resources<T extends object>(type: string, schema: z.ZodType<T>) {
    readTypes.add(type);
    return Object.entries(template.Resources)
      .filter(([, resource]) => resource.Type === type)
      .map(([id, resource]) => {
        const parsed = schema.safeParse(resolve(resource.Properties ?? {}));
        if (!parsed.success) {
          throw new Error(`The local cloud cannot run ${id}:\n${z.prettifyError(parsed.error)}`);
        }
        const { Ref, Arn = Ref } = attributesOf(type, id, settings.origin);
        return { id, label: labelOf(id), ref: Ref, arn: Arn, ...parsed.data };
      });
  }

  return {
    resources,
    outputs: Object.fromEntries(
      Object.entries(template.Outputs).map(([name, output]) => [name, String(resolve(output.Value))]),
    ),
    assetFolder(objectKey: string): string {
      const asset = assets.files[objectKey.replace(/\.zip$/, '')];
      if (!asset) throw new Error(`The assembly has no asset for ${objectKey}.`);
      return resolvePath(settings.assemblyDir, asset.source.path);
    },
    refuseUnreadResources(): void {
      for (const [id, { Type }] of Object.entries(template.Resources)) {
        if (readTypes.has(Type) || ignoredTypes.some((pattern) => pattern.test(Type))) continue;
        throw new Error(`The local cloud does not implement ${Type}, which ${id} needs.`);
      }
    },
  };
}

export type Assembly = Awaited<ReturnType<typeof openAssembly>>;
