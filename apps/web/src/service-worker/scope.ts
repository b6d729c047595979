/// <reference lib="webworker" />

export const worker = self as unknown as ServiceWorkerGlobalScope;

/** The base path as a URL, which is also the address of the home page. */
export const BASE = worker.registration.scope;
