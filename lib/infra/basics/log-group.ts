import { RemovalPolicy } from 'aws-cdk-lib';
import { LogGroup } from 'aws-cdk-lib/aws-logs';
import type { Construct } from 'constructs';

export interface LogProps {
  readonly logRetentionDays: number;
  readonly logGroupName?: string;
}

export function createLogGroup(scope: Construct, id: string, props: LogProps): LogGroup {
  return new LogGroup(scope, id, {
    logGroupName: props.logGroupName,
    retention: props.logRetentionDays,
    removalPolicy: RemovalPolicy.DESTROY,
  });
}
