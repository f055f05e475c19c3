import { readFileSync } from 'node:fs';
import { Aws } from 'aws-cdk-lib';
import { PolicyStatement } from 'aws-cdk-lib/aws-iam';
import { DefinitionBody, LogLevel, StateMachine } from 'aws-cdk-lib/aws-stepfunctions';
import { Construct } from 'constructs';
import { inPackage } from '../paths/package-root.ts';
import { createLogGroup } from './basics/log-group.ts';
import { acceptWildcard } from './basics/nag.ts';
import type { ParafFunction } from './basics/paraf-function.ts';
import type { Settings } from './defaults.ts';
import type { Functions } from './functions.ts';

export class Machines extends Construct {
  readonly run: StateMachine;
  readonly affix: StateMachine;

  constructor(scope: Construct, id: string, functions: Functions, settings: Settings) {
    super(scope, id);
    this.run = this.machine('Run', functions.engine, settings);
    this.affix = this.machine('Affix', functions.affix, settings);

    for (const starter of [functions.dispatcher, functions.sweeper]) {
      starter.configure({ RUN_MACHINE: this.run.stateMachineArn, AFFIX_MACHINE: this.affix.stateMachineArn });
      starter.allow(['states:StartExecution'], [this.run.stateMachineArn, this.affix.stateMachineArn]);
    }
    const reason = 'AWS documents no resource for states:SendTaskSuccess. A task token is the only way in.';
    for (const waker of [functions.dispatcher, functions.engine]) {
      waker.allowOnWildcard(['states:SendTaskSuccess'], '*', reason);
    }
  }

  private machine(
    name: 'Run' | 'Affix',
    worker: ParafFunction,
    { tracing, logRetentionDays }: Settings,
  ): StateMachine {
    const definition = readFileSync(inPackage('state-machines', `${name.toLowerCase()}.asl.json`), 'utf8');
    const { functionArn } = worker.lambda;
    // Under this prefix, a log group takes no room in the account's one small policy for log delivery.
    const logGroupName = `/aws/vendedlogs/states/${Aws.STACK_NAME}-${name}-${this.node.addr.slice(-8)}`;
    const destination = createLogGroup(this, `${name}Logs`, { logGroupName, logRetentionDays });
    const machine = new StateMachine(this, name, {
      definitionBody: DefinitionBody.fromString(definition),
      definitionSubstitutions: { TaskFunction: functionArn },
      // Execution data would include task tokens.
      logs: { destination, level: LogLevel.ALL, includeExecutionData: false },
      tracingEnabled: tracing,
    });
    machine.addToRolePolicy(
      new PolicyStatement({ actions: ['lambda:InvokeFunction'], resources: [functionArn] }),
    );
    acceptWildcard(machine.role, '*', 'The actions of log delivery and X-Ray take no resource.');
    return machine;
  }
}
