import { describe } from 'vitest';
import { storeContract } from '../testing/contract.ts';
import { connectForTest, SERVER_URL } from '../testing/database.ts';

describe.runIf(SERVER_URL)('on PostgreSQL', () => storeContract(connectForTest));
