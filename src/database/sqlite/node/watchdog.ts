// A thread of the database process, whose main thread cannot notice anything while a query runs.
import { workerData } from 'node:worker_threads';
import { parentPipe } from '../../node/parent-pipe.js';

parentPipe(workerData).resume();
