import {
  AlarmStatusWidget,
  Dashboard,
  GraphWidget,
  type IAlarm,
  type IMetric,
} from 'aws-cdk-lib/aws-cloudwatch';
import type { Construct } from 'constructs';
import { streamAge, sweepMetric, type Watched } from './signals.ts';

const graph = (title: string, left: IMetric[]) => new GraphWidget({ title, left, width: 8 });

export function createDashboard(scope: Construct, watched: Watched, alarms: readonly IAlarm[]): Dashboard {
  const { api, functions, machines, background } = watched;
  const lambdas = Object.entries(functions).map(([label, { lambda }]) => ({ label, lambda }));
  const executions = (['run', 'affix'] as const).flatMap((name) => [
    machines[name].metricStarted({ label: `${name} started` }),
    machines[name].metricFailed({ label: `${name} failed` }),
  ]);
  const latencies = ['p50', 'p99'].map((statistic) => api.metricLatency({ statistic, label: statistic }));
  const queueAges = [...background.queues].map(([label, queue]) =>
    queue.metricApproximateAgeOfOldestMessage({ label }),
  );
  const deadLetters = [...background.deadLetterQueues].map(([label, queue]) =>
    queue.metricApproximateNumberOfMessagesVisible({ label }),
  );
  // `LateDuties` counts late jobs.
  const lateWork = (['UnsealedEvidence', 'LateDuties', 'RecoveredRuns'] as const).map((name) =>
    sweepMetric(name, 'Sum'),
  );
  const errors = lambdas.map(({ label, lambda }) => lambda.metricErrors({ label }));
  const throttles = lambdas.map(({ label, lambda }) => lambda.metricThrottles({ label }));

  return new Dashboard(scope, 'Dashboard', {
    widgets: [
      [new AlarmStatusWidget({ title: 'Alarms', alarms: [...alarms], width: 24, height: 4 })],
      [
        graph('Blocked items', [sweepMetric('BlockedItems', 'Maximum')]),
        graph('Stamps available', [sweepMetric('StampsAvailable', 'Minimum')]),
        graph('Found late by the sweep', lateWork),
      ],
      [
        graph('API requests', [
          api.metricCount({ statistic: 'Sum' }),
          api.metricClientError(),
          api.metricServerError(),
        ]),
        graph('API latency', latencies),
        graph('Executions', executions),
      ],
      [
        graph('Stream age', [streamAge(functions)]),
        graph('Oldest message in each queue', queueAges),
        graph('Dead letters', deadLetters),
      ],
      [graph('Function errors', errors), graph('Function throttles', throttles)],
    ],
  });
}
