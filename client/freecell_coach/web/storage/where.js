// A server that keeps the player's library serves this module with `true`.
export const onComputer = Boolean(false);
