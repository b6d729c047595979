import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';

/** Writes a self-signed certificate for `localhost` and its key into a folder. Gives their paths. */
export async function createCertificate(
  folder: string,
  owner?: { uid: number; gid: number },
): Promise<{ certificate: string; key: string }> {
  const [certificate, key] = [join(folder, 'certificate.pem'), join(folder, 'key.pem')];
  const request =
    'req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=localhost';
  await promisify(execFile)(
    'openssl',
    [...request.split(' '), '-out', certificate, '-keyout', key],
    {
      ...owner,
      cwd: folder,
    },
  );
  return { certificate, key };
}
