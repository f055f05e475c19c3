import { Stack } from 'aws-cdk-lib';
import { PolicyStatement, Role, ServicePrincipal } from 'aws-cdk-lib/aws-iam';
import type { IBucket } from 'aws-cdk-lib/aws-s3';
import { Asset } from 'aws-cdk-lib/aws-s3-assets';
import { BucketDeployment, CacheControl, Source } from 'aws-cdk-lib/aws-s3-deployment';
import { Construct } from 'constructs';
import { createLogGroup, type LogProps } from '../basics/log-group.ts';
import { acceptFinding, acceptWildcard } from '../basics/nag.ts';
import { hashedFolders, siteFolder } from './contents.ts';

/**
 * The CDK shares one function and role among a stack's BucketDeployments of the same memory size. An unusual size keeps
 * ours separate.
 */
const MEMORY_MIB = 1001;

/**
 * Copies the built site into its bucket. Nothing is deleted, so a tab that is open still finds the files of
 * its release, and the pages go last, so none names a file that is not there yet.
 */
export function uploadSite(
  parent: Construct,
  bucket: IBucket,
  entries: readonly string[],
  logs: LogProps,
): void {
  const scope = new Construct(parent, 'Upload');
  const archive = new Asset(scope, 'Archive', { path: siteFolder });
  const role = roleToCopy(scope, archive, bucket);
  const logGroup = createLogGroup(scope, 'Logs', logs);
  logGroup.grantWrite(role);

  const copy = (id: string, names: readonly string[], cacheControl: string) =>
    new BucketDeployment(scope, id, {
      sources: [Source.bucket(archive.bucket, archive.s3ObjectKey)],
      destinationBucket: bucket,
      exclude: ['*'],
      include: names.map((name) => (name.endsWith('/') ? `${name}*` : name)),
      cacheControl: [CacheControl.fromString(cacheControl)],
      prune: false,
      memoryLimit: MEMORY_MIB,
      // Left to itself, the construct would add rights to delete, and to read every asset in the account.
      role: role.withoutPolicyUpdates(),
      logGroup,
    });
  const isHashed = (name: string) => hashedFolders.includes(name);
  const hashed = copy('Hashed', entries.filter(isHashed), 'public, max-age=31536000, immutable');
  const others = entries.filter((name) => !isHashed(name));
  copy('Pages', others, 'no-cache').node.addDependency(hashed);
  hashed.node.addDependency(role);

  const copier = Stack.of(scope).node.children.find(({ node }) => node.id.endsWith(`${MEMORY_MIB}MiB`));
  if (copier)
    acceptFinding(copier, 'L1', "The function is the CDK's own, and so is the choice of its runtime.");
}

function roleToCopy(scope: Construct, archive: Asset, bucket: IBucket): Role {
  const role = new Role(scope, 'Role', { assumedBy: new ServicePrincipal('lambda.amazonaws.com') });
  const allow = (actions: string[], resource: string) =>
    role.addToPolicy(new PolicyStatement({ actions, resources: [resource] }));
  // Any archive, since a rollback copies the one before.
  const archives = archive.bucket.arnForObjects('*.zip');
  allow(['s3:GetObject'], archives);
  acceptWildcard(role, archives, 'A rollback reads the archive of the release before.');
  allow(['s3:ListBucket'], bucket.bucketArn);
  allow(['s3:PutObject', 's3:AbortMultipartUpload'], bucket.arnForObjects('*'));
  acceptWildcard(role, bucket.arnForObjects('*'), 'The bucket holds nothing but the files of the site.');
  return role;
}
