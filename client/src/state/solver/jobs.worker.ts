import '../../start-up/array-copies.ts';
import { expose } from 'comlink';
import { JOBS } from './jobs.ts';

expose(JOBS);
