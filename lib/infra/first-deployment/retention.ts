import { CfnDeletionPolicy, CfnResource, type IAspect } from 'aws-cdk-lib';
import type { IConstruct } from 'constructs';

const retainedOnRollback = new WeakSet<IConstruct>();

/**
 * Exempts a resource from `retainExceptOnCreate`. For one that a later deployment adds, and that may be used before
 * that deployment rolls back.
 */
export function retainEvenOnRollback(construct: IConstruct): void {
  for (const part of construct.node.findAll()) retainedOnRollback.add(part);
}

/** A retained resource is deleted if the deployment that made it rolls back. Any other deletion or replacement keeps it. */
export const retainExceptOnCreate: IAspect = {
  visit(node) {
    if (!CfnResource.isCfnResource(node) || retainedOnRollback.has(node)) return;
    if (node.cfnOptions.deletionPolicy === CfnDeletionPolicy.RETAIN) {
      node.cfnOptions.deletionPolicy = CfnDeletionPolicy.RETAIN_EXCEPT_ON_CREATE;
    }
  },
};
