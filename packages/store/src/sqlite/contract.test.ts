import { storeContract } from '../testing/contract.ts';
import { openForTest } from '../testing/folder.ts';

storeContract(openForTest);
