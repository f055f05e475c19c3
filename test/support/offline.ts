import { goOffline } from '../../lib/local/basics/offline.ts';

goOffline();
