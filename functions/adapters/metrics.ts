import { Metrics, MetricUnit } from '@aws-lambda-powertools/metrics';
import type { Report } from '../app/basics/ports/background.ts';
import { metricsNamespace } from '../contract/deployment.ts';

/** CloudWatch reads the figures from the function's log, so no call is made. `service` is the function's name. */
export function cloudWatchReport(deployment: string): Report {
  const metrics = new Metrics({
    namespace: metricsNamespace,
    defaultDimensions: { deployment },
  });
  return (figures) => {
    for (const [name, value] of Object.entries(figures)) metrics.addMetric(name, MetricUnit.Count, value);
    metrics.publishStoredMetrics();
  };
}
