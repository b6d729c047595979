// What `tumbletile/client` promises. A name added here can never be taken away.
export { ApiError, connect, createApi, createNonce } from '@tumbletile/client';
export type { Api, Change, ConnectOptions, RoomConnection, Status } from '@tumbletile/client';
export { isRefusal } from '@tumbletile/protocol';
export type { Answer, Command, Guest, Refusal, RoomState } from '@tumbletile/protocol';
