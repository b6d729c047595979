export const PLAYERS = { min: 2, max: 4 };
