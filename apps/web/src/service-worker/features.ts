// A feature adds its own handlers, such as `push`, by being imported here.
import '@tumbletile/alerts/service-worker';
