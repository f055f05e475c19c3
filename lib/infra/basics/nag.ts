import { Stack, Validations } from 'aws-cdk-lib';
import type { IConstruct } from 'constructs';

/** Accepts a rule of cdk-nag's AwsSolutions pack for one construct. It does nothing in an app without cdk-nag. */
export function acceptFinding(scope: IConstruct, rule: string, reason: string): void {
  Validations.of(scope).acknowledge({ id: `AwsSolutions-${rule}`, reason });
}

/** Accepts this one wildcard in a role's policy, so that any other is still reported. */
export function acceptWildcard(role: IConstruct, resource: string, reason: string): void {
  acceptFinding(role, `IAM5[Resource::${spelled(Stack.of(role).resolve(resource))}]`, reason);
}

interface Intrinsic {
  readonly Ref?: string;
  readonly 'Fn::Sub'?: string;
  readonly 'Fn::GetAtt'?: readonly string[];
  readonly 'Fn::Join'?: readonly [string, readonly (string | Intrinsic)[]];
}

/** As cdk-nag writes an ARN in a finding's id. */
function spelled(value: string | Intrinsic): string {
  if (typeof value === 'string') return value;
  if (value['Fn::Sub']) return value['Fn::Sub'].replace(/\$\{(.+?)\}/g, '<$1>');
  const join = value['Fn::Join'];
  return join ? join[1].map(spelled).join(join[0]) : `<${value.Ref ?? value['Fn::GetAtt']?.join('.')}>`;
}
