declare module 'virtual:catalogues' {
  /** The address of each language's messages. tooling/catalogues.ts makes this module. */
  const addresses: Record<string, string>;
  export default addresses;
}
