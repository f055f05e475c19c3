import { Aws, Duration, RemovalPolicy } from 'aws-cdk-lib';
import {
  AttributeType,
  BillingMode,
  type ITable,
  ProjectionType,
  StreamViewType,
  Table,
} from 'aws-cdk-lib/aws-dynamodb';
import { type Bucket, HttpMethods, type LifecycleRule, ObjectLockRetention } from 'aws-cdk-lib/aws-s3';
import { Construct } from 'constructs';
import { dueIndex } from '../../functions/contract/deployment.ts';
import { exportLimits } from '../../functions/contract/limits.ts';
import { privateBucket } from './basics/private-bucket.ts';
import { uniqueName } from './basics/unique-name.ts';
import type { Settings } from './defaults.ts';

/** Everything that users store. All of it outlives the stack. */
export class Storage extends Construct {
  readonly table: ITable;
  readonly documents: Bucket;
  readonly evidence: Bucket;
  readonly accessLogs: Bucket;
  /** Where presigned addresses point. */
  readonly documentsOrigin: string;

  constructor(scope: Construct, id: string, settings: Settings) {
    super(scope, id);
    const { retentionYears, logRetentionDays, restoredTable } = settings;
    const ownTable = new Table(this, 'Table', {
      partitionKey: { name: 'pk', type: AttributeType.STRING },
      sortKey: { name: 'sk', type: AttributeType.STRING },
      billingMode: BillingMode.PAY_PER_REQUEST,
      stream: StreamViewType.NEW_IMAGE,
      timeToLiveAttribute: 'discardAt',
      pointInTimeRecoverySpecification: { pointInTimeRecoveryEnabled: true },
      deletionProtection: true,
      removalPolicy: RemovalPolicy.RETAIN,
    });
    ownTable.addGlobalSecondaryIndex({
      indexName: dueIndex.name,
      partitionKey: { name: dueIndex.partitionKey, type: AttributeType.STRING },
      sortKey: { name: dueIndex.sortKey, type: AttributeType.STRING },
      projectionType: ProjectionType.KEYS_ONLY,
    });
    // The stack's own table stays beside a restored one, to compare with or go back to.
    this.table = restoredTable ? this.tableOf(restoredTable.streamArn) : ownTable;
    const accessLogs = privateBucket(this, 'AccessLogs', {
      lifecycleRules: [discardAfter(logRetentionDays)],
    });
    this.accessLogs = accessLogs;
    // The bucket's CORS refers to the site, so a reference back from the site would be a cycle. A fixed name lets the
    // site's headers spell the origin.
    const bucketName = uniqueName('paraf-documents');
    this.documentsOrigin = `https://${bucketName}.s3.${Aws.REGION}.${Aws.URL_SUFFIX}`;
    // No default retention: uploads, packs and exports are scratch, and the sealer locks each finished item's files.
    this.documents = privateBucket(this, 'Documents', {
      bucketName,
      objectLockEnabled: true,
      serverAccessLogsBucket: accessLogs,
      serverAccessLogsPrefix: 'documents/',
      lifecycleRules: [
        discardAfter(7, 'uploads/'),
        discardAfter(7, 'packs/'),
        discardAfter(exportLimits.days + 1, 'exports/'),
      ],
    });
    this.evidence = privateBucket(this, 'Evidence', {
      objectLockEnabled: true,
      serverAccessLogsBucket: accessLogs,
      serverAccessLogsPrefix: 'evidence/',
      objectLockDefaultRetention: ObjectLockRetention.governance(
        Duration.days(Math.ceil(retentionYears * 365.25)),
      ),
    });
  }

  admitBrowsers(origins: readonly string[]): void {
    if (origins.length === 0) return;
    this.documents.addCorsRule({
      allowedOrigins: [...new Set(origins)],
      allowedMethods: [HttpMethods.GET, HttpMethods.POST],
    });
  }

  private tableOf(tableStreamArn: string): ITable {
    const tableArn = tableStreamArn.replace(/\/stream\/.+$/, '');
    return Table.fromTableAttributes(this, 'RestoredTable', { tableArn, tableStreamArn });
  }
}

function discardAfter(days: number, prefix?: string): LifecycleRule {
  return { prefix, expiration: Duration.days(days), noncurrentVersionExpiration: Duration.days(1) };
}
