export * from './boards.ts';
export * from './decide.ts';
export * from './events.ts';
export * from './evolve.ts';
export * from './pairing.ts';
export * from './ranking.ts';
export * from './state.ts';
