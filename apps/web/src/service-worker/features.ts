// A feature adds its own handlers, such as `push`, by being imported here.
export {};
