export {
  claimTransferSchema,
  cleanedBy,
  commandSchema,
  createRoomSchema,
  nameSchema,
  quickMatchSchema,
} from './command.ts';
export type { Command, CommandOf } from './command.ts';
export * from './format-1.ts';
export * from './http.ts';
export * from './key.ts';
export { issueOf, parse } from './parse.ts';
export * from './refusal.ts';
export * from './room-code.ts';
export type * from './socket.ts';
export * from './talk.ts';
export * from './text.ts';
export * from './update.ts';
