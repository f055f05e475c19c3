import * as useCases from '../../app/runs/deciding.ts';
import { decisionRoutes } from '../../contract/routes/decisions.ts';
import { bind } from '../binding.ts';

export const group = bind(decisionRoutes, useCases);
