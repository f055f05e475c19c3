import type { Duration, Size } from 'aws-cdk-lib';
import { CfnSecurityGroup } from 'aws-cdk-lib/aws-ec2';
import { type Conditions, Effect, PolicyStatement, Role, ServicePrincipal } from 'aws-cdk-lib/aws-iam';
import {
  Architecture,
  type CfnFunction,
  Code,
  Function as LambdaFunction,
  Runtime,
  Tracing,
} from 'aws-cdk-lib/aws-lambda';
import type { IBucket } from 'aws-cdk-lib/aws-s3';
import { Construct } from 'constructs';
import type { BundleName, SettingName } from '../../../functions/contract/deployment.ts';
import { inPackage } from '../../paths/package-root.ts';
import type { NetworkProps } from '../props.ts';
import { createLogGroup, type LogProps } from './log-group.ts';
import { acceptFinding, acceptWildcard } from './nag.ts';

export interface ParafFunctionProps extends LogProps {
  readonly tracing: boolean;
  readonly timeout: Duration;
  readonly memorySize?: number;
  readonly ephemeralStorageSize?: Size;
}

const networkInterfaceActions = [
  'ec2:CreateNetworkInterface',
  'ec2:DescribeNetworkInterfaces',
  'ec2:DescribeSubnets',
  'ec2:DeleteNetworkInterface',
  'ec2:AssignPrivateIpAddresses',
  'ec2:UnassignPrivateIpAddresses',
];

/** A Lambda function whose role can write its own log and traces and, until it is allowed more, nothing else. */
export class ParafFunction extends Construct {
  readonly lambda: LambdaFunction;
  private readonly role: Role;

  constructor(scope: Construct, name: BundleName, props: ParafFunctionProps) {
    super(scope, name);
    this.role = new Role(this, 'Role', { assumedBy: new ServicePrincipal('lambda.amazonaws.com') });
    const logGroup = createLogGroup(this, 'Logs', props);
    logGroup.grantWrite(this.role);
    this.lambda = new LambdaFunction(this, 'Function', {
      runtime: Runtime.NODEJS_24_X,
      architecture: Architecture.ARM_64,
      code: Code.fromAsset(inPackage('dist', 'functions', name)),
      handler: 'index.handler',
      memorySize: props.memorySize ?? 512,
      ephemeralStorageSize: props.ephemeralStorageSize,
      timeout: props.timeout,
      environment: { POWERTOOLS_SERVICE_NAME: name },
      tracing: props.tracing ? Tracing.ACTIVE : undefined,
      role: this.role,
      logGroup,
    });
    acceptFinding(
      this.lambda,
      'L1',
      'Node 24 has long-term support. A release of Paraf raises it, once tested.',
    );
    if (props.tracing) acceptWildcard(this.role, '*', "X-Ray's actions take no resource.");
  }

  allow(actions: string[], resources: string[], conditions?: Conditions): void {
    this.lambda.addToRolePolicy(new PolicyStatement({ actions, resources, conditions }));
  }

  deny(actions: string[], resources: string[]): void {
    this.lambda.addToRolePolicy(new PolicyStatement({ effect: Effect.DENY, actions, resources }));
  }

  /** For resources that cannot be named ahead of time. */
  allowOnWildcard(actions: string[], pattern: string, reason: string, conditions?: Conditions): void {
    this.allow(actions, [pattern], conditions);
    acceptWildcard(this.role, pattern, reason);
  }

  allowUnder(actions: string[], bucket: IBucket, prefix: string): void {
    const reason = 'Objects are named by hash or id, so their prefix is the narrowest scope.';
    this.allowOnWildcard(actions, bucket.arnForObjects(`${prefix}/*`), reason);
  }

  placeIn({ vpcId, subnetIds }: NetworkProps): void {
    const group = new CfnSecurityGroup(this, 'SecurityGroup', {
      vpcId,
      groupDescription: 'Paraf: calls out by TCP, and takes no connections',
      securityGroupEgress: [{ ipProtocol: 'tcp', fromPort: 1, toPort: 65535, cidrIp: '0.0.0.0/0' }],
    });
    const resource = this.lambda.node.defaultChild as CfnFunction;
    resource.vpcConfig = { subnetIds: [...subnetIds], securityGroupIds: [group.attrGroupId] };
    this.allowOnWildcard(networkInterfaceActions, '*', 'Lambda needs these on every resource to join a VPC.');
  }

  configure(settings: Partial<Record<SettingName, string>>): void {
    for (const [name, value] of Object.entries(settings)) {
      if (value !== undefined) this.lambda.addEnvironment(name, value);
    }
  }
}
