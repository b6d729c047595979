/** The first group finds the card, and the other three, over 51 bits, are its secret. */
export const KEY_GROUPS = 4;
