import { Aws, Fn } from 'aws-cdk-lib';

/**
 * A name that is unique across regions and accounts. It ends in the stack's id, which even a later stack of the same
 * name does not share.
 */
export function uniqueName(prefix: string): string {
  return `${prefix}-${Fn.select(2, Fn.split('/', Aws.STACK_ID))}`;
}
