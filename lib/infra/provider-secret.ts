import { RemovalPolicy } from 'aws-cdk-lib';
import { type ISecret, Secret } from 'aws-cdk-lib/aws-secretsmanager';
import type { Construct } from 'constructs';
import { acceptFinding } from './basics/nag.ts';

/** The company's own secret, or a new one for the operator to fill. */
export function providerSecret(
  scope: Construct,
  id: string,
  description: string,
  secretArn?: string,
): ISecret {
  if (secretArn) return Secret.fromSecretCompleteArn(scope, id, secretArn);
  const secret = new Secret(scope, id, { description, removalPolicy: RemovalPolicy.RETAIN });
  acceptFinding(secret, 'SMG4', 'The provider issues the secret, which is then stored here by hand.');
  return secret;
}
