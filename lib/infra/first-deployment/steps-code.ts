/** How long a deployment waits for the first sweep to show in CloudWatch. The sweep runs every five minutes. */
export const SWEEP_WAIT_MINUTES = 8;

/**
 * The code of the function behind the first deployment's custom resources. Lambda's runtime has the SDK.
 *
 * A stack is ROLLBACK_IN_PROGRESS only when its creation has failed: a failed update and a deletion have other
 * statuses. Only then is a resource released. CloudFormation does the deleting, by the resource's own policy.
 */
export const stepsCode = `const { setTimeout: sleep } = require('node:timers/promises');

const releases = {
  async table(TableName) {
    const { DynamoDB } = require('@aws-sdk/client-dynamodb');
    const dynamoDb = new DynamoDB();
    await dynamoDb.updateTable({ TableName, DeletionProtectionEnabled: false });
    while ((await dynamoDb.describeTable({ TableName })).Table.TableStatus === 'UPDATING') await sleep(2000);
  },

  async userPool(UserPoolId) {
    const { CognitoIdentityProvider } = require('@aws-sdk/client-cognito-identity-provider');
    const cognito = new CognitoIdentityProvider();
    // UpdateUserPool resets any setting that is left out, and is refused if these two are reset, so pass them again.
    const { UserPool } = await cognito.describeUserPool({ UserPoolId });
    const { AutoVerifiedAttributes, UserAttributeUpdateSettings } = UserPool;
    const kept = { AutoVerifiedAttributes, UserAttributeUpdateSettings };
    await cognito.updateUserPool({ UserPoolId, ...kept, DeletionProtection: 'INACTIVE' });
  },

  async bucket(Bucket) {
    const { S3 } = require('@aws-sdk/client-s3');
    const s3 = new S3();
    for (;;) {
      const { Versions = [], DeleteMarkers = [] } = await s3.listObjectVersions({ Bucket });
      const Objects = [...Versions, ...DeleteMarkers].map(({ Key, VersionId }) => ({ Key, VersionId }));
      if (Objects.length === 0) return;
      const { Errors = [] } = await s3.deleteObjects({ Bucket, Delete: { Objects } });
      if (Errors.length > 0) throw new Error(Errors[0].Code);
    }
  },
};

async function releaseIfCreationFailed(StackName, { Release, Name }) {
  const { CloudFormation } = require('@aws-sdk/client-cloudformation');
  const { Stacks } = await new CloudFormation().describeStacks({ StackName });
  if (Stacks[0].StackStatus === 'ROLLBACK_IN_PROGRESS') await releases[Release](Name);
}

async function waitForInvocation(Value) {
  const { CloudWatch } = require('@aws-sdk/client-cloudwatch');
  const cloudWatch = new CloudWatch();
  for (;;) {
    const { Datapoints = [] } = await cloudWatch.getMetricStatistics({
      Namespace: 'AWS/Lambda',
      MetricName: 'Invocations',
      Dimensions: [{ Name: 'FunctionName', Value }],
      StartTime: new Date(Date.now() - 15 * 60 * 1000),
      EndTime: new Date(),
      Period: 60,
      Statistics: ['Sum'],
    });
    if (Datapoints.length > 0) return;
    await sleep(15 * 1000);
  }
}

async function step({ RequestType, StackId, ResourceProperties: properties }) {
  if (RequestType === 'Delete' && properties.Release) await releaseIfCreationFailed(StackId, properties);
  if (RequestType === 'Create' && properties.WaitFor) await waitForInvocation(properties.WaitFor);
}

// A step that fails or runs out of time is logged, and never fails the deployment.
exports.handler = async (event) => {
  const outOfTime = sleep(${SWEEP_WAIT_MINUTES} * 60 * 1000).then(() => console.error('The step ran out of time.'));
  await Promise.race([step(event).catch(console.error), outOfTime]);
  const { StackId, RequestId, LogicalResourceId } = event;
  const answer = { Status: 'SUCCESS', PhysicalResourceId: LogicalResourceId, StackId, RequestId, LogicalResourceId };
  await fetch(event.ResponseURL, { method: 'PUT', body: Buffer.from(JSON.stringify(answer)) });
};
`;
