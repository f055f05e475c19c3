import { dynamoStore } from '../adapters/dynamodb/store.ts';
import { withItemHooks } from '../app/engine/item-hooks.ts';
import { setting } from './lambda.ts';

export const store = withItemHooks(dynamoStore(setting('TABLE')));
