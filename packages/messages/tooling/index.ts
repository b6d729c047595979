export { compileCatalogue, pseudoCatalogue, PSEUDO_MARK } from './compile.ts';
export { readCatalogues } from './files.ts';
