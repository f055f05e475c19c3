import type { CfnResource } from 'aws-cdk-lib';
import { CfnUserPool } from 'aws-cdk-lib/aws-cognito';
import { CfnTable } from 'aws-cdk-lib/aws-dynamodb';
import { CfnBucket } from 'aws-cdk-lib/aws-s3';
import type { IConstruct } from 'constructs';
import { ParafFunction } from '../basics/paraf-function.ts';

/** A resource that CloudFormation cannot delete until it has been released, and the rights which that takes. */
export interface Obstacle {
  readonly resource: CfnResource;
  /** A member of `releases` in steps-code.ts. */
  readonly kind: 'table' | 'userPool' | 'bucket';
  readonly actions: string[];
  readonly arn: string;
  /** Of a bucket. */
  readonly objects?: string;
  /** The constructs that it refers to, which must be created before it. */
  readonly needs?: IConstruct[];
}

/** Buckets with Object Lock are left alone. They are empty until someone uses the API, and no role may empty them. */
export function obstacleIn(resource: IConstruct): Obstacle | undefined {
  if (resource instanceof CfnTable && resource.deletionProtectionEnabled) {
    const actions = ['dynamodb:DescribeTable', 'dynamodb:UpdateTable'];
    return { resource, kind: 'table', actions, arn: resource.attrArn };
  }
  if (resource instanceof CfnUserPool && resource.deletionProtection === 'ACTIVE') {
    const actions = ['cognito-idp:DescribeUserPool', 'cognito-idp:UpdateUserPool'];
    // The functions beside the pool are its triggers.
    const needs = resource.node.scope?.node.scope?.node.children.filter(
      (one) => one instanceof ParafFunction,
    );
    return { resource, kind: 'userPool', actions, arn: resource.attrArn, needs };
  }
  if (resource instanceof CfnBucket && !resource.objectLockEnabled) {
    const actions = ['s3:ListBucketVersions', 's3:DeleteObjectVersion'];
    return { resource, kind: 'bucket', actions, arn: resource.attrArn, objects: `${resource.attrArn}/*` };
  }
  return undefined;
}
