import { AspectPriority, Aspects, Aws, CfnResource, CustomResource, Duration } from 'aws-cdk-lib';
import { Effect, Policy, PolicyStatement, Role, ServicePrincipal } from 'aws-cdk-lib/aws-iam';
import { Architecture, Code, Function as LambdaFunction, Runtime } from 'aws-cdk-lib/aws-lambda';
import { Construct, type IConstruct } from 'constructs';
import { createLogGroup, type LogProps } from '../basics/log-group.ts';
import { acceptFinding, acceptWildcard } from '../basics/nag.ts';
import type { Watched } from '../monitoring/signals.ts';
import { type Obstacle, obstacleIn } from './obstacles.ts';
import { retainExceptOnCreate } from './retention.ts';
import { SWEEP_WAIT_MINUTES, stepsCode } from './steps-code.ts';

interface FirstDeploymentProps extends Watched, LogProps {
  readonly sweepStopped: IConstruct;
}

/**
 * Makes a first deployment leave nothing behind if it fails, and raise no alarm if it succeeds. Add it last.
 *
 * A rollback deletes in the reverse order of creation. So each resource that resists deletion is made alone, with
 * its release right after it, and everything else is made later. Whatever fails, each of them has its release.
 */
export class FirstDeployment extends Construct {
  private readonly role: Role;
  private readonly steps: LambdaFunction;

  constructor(scope: Construct, id: string, props: FirstDeploymentProps) {
    super(scope, id);
    this.role = new Role(this, 'Role', { assumedBy: new ServicePrincipal('lambda.amazonaws.com') });
    this.steps = this.createFunction(props);

    const obstacles = scope.node.findAll().flatMap((construct) => obstacleIn(construct) ?? []);
    const early: IConstruct[] = [this];
    let latest: IConstruct = this.steps;
    for (const obstacle of obstacles) {
      for (const part of [obstacle.resource, ...(obstacle.needs ?? [])]) {
        part.node.addDependency(latest);
        early.push(part);
      }
      latest = this.releaseOf(obstacle);
    }
    this.waitForSweep(props);

    const lock = this.createLock();
    const isEarly = (node: IConstruct) => early.some((part) => node.node.scopes.includes(part));
    const order = (node: IConstruct) => {
      if (!CfnResource.isCfnResource(node) || isEarly(node)) return;
      node.node.addDependency(latest);
      lock.node.addDependency(node);
    };
    for (const aspect of [retainExceptOnCreate, { visit: order }]) {
      Aspects.of(scope).add(aspect, { priority: AspectPriority.DEFAULT });
    }
  }

  private createFunction(logs: LogProps): LambdaFunction {
    const logGroup = createLogGroup(this, 'Logs', logs);
    logGroup.grantWrite(this.role);
    this.role.addToPolicy(allow(['cloudformation:DescribeStacks'], [Aws.STACK_ID]));
    this.role.addToPolicy(allow(['cloudwatch:GetMetricStatistics'], ['*']));
    acceptWildcard(this.role, '*', 'cloudwatch:GetMetricStatistics takes no resource.');
    const steps = new LambdaFunction(this, 'Function', {
      runtime: Runtime.NODEJS_24_X,
      architecture: Architecture.ARM_64,
      code: Code.fromInline(stepsCode),
      handler: 'index.handler',
      memorySize: 256,
      timeout: Duration.minutes(SWEEP_WAIT_MINUTES + 1),
      role: this.role,
      logGroup,
    });
    acceptFinding(steps, 'L1', 'Node 24 has long-term support. A release of Paraf raises it, once tested.');
    return steps;
  }

  private releaseOf({ resource, kind, actions, arn, objects }: Obstacle): IConstruct {
    const scope = new Construct(this, `Release${resource.node.scope?.node.id}`);
    const statements = [allow(actions, objects ? [arn, objects] : [arn])];
    const policy = new Policy(scope, 'Policy', { roles: [this.role], statements });
    if (objects) acceptWildcard(policy, objects, 'A first deployment that fails empties the bucket.');
    const release = this.step(scope, 'Step', { Release: kind, Name: resource.ref });
    release.node.addDependency(policy);
    return release;
  }

  /** The alarm treats missing data as a stopped sweep, so create it only after the first sweep has reported. */
  private waitForSweep({ functions, background, sweepStopped }: FirstDeploymentProps): void {
    const wait = this.step(this, 'FirstSweep', { WaitFor: functions.sweeper.lambda.functionName });
    wait.node.addDependency(background);
    sweepStopped.node.addDependency(wait);
  }

  /**
   * A policy that denies the role everything it used for releases. It is created last, so once the stack exists the
   * role can release nothing.
   */
  private createLock(): Policy {
    const actions = ['dynamodb:*', 'cognito-idp:*', 's3:*'];
    const statements = [new PolicyStatement({ effect: Effect.DENY, actions, resources: ['*'] })];
    return new Policy(this, 'Lock', { roles: [this.role], statements });
  }

  private step(scope: Construct, id: string, properties: Record<string, string>): CustomResource {
    return new CustomResource(scope, id, {
      resourceType: 'Custom::ParafFirstDeployment',
      serviceToken: this.steps.functionArn,
      serviceTimeout: Duration.minutes(SWEEP_WAIT_MINUTES + 5),
      properties,
    });
  }
}

function allow(actions: string[], resources: string[]): PolicyStatement {
  return new PolicyStatement({ actions, resources });
}
