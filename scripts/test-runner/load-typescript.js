// Lets Node import the TypeScript tests and the source behind them.
import { register } from 'tsx/esm/api';
import { fromRoot } from '../root.js';

register({ tsconfig: fromRoot('test/tsconfig.json') });
