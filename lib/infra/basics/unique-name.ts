import { Aws, Fn } from 'aws-cdk-lib';

/** For what is named across regions or accounts. No other stack has this id, not even a later one of the same name. */
export function uniqueName(prefix: string): string {
  return `${prefix}-${Fn.select(2, Fn.split('/', Aws.STACK_ID))}`;
}
