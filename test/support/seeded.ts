/** Every property runs on the same seed, so that a failure can be repeated. */
export const seeded = (numRuns) => ({ numRuns, seed: 20_240_229 });
