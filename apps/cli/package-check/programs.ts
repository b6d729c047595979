import { execFile } from 'node:child_process';

const PATIENCE_MS = 40 * 60_000;

/** The environment without what `npm run` adds, which would lead back to the checkout. */
export function outsideEnvironment(): NodeJS.ProcessEnv {
  const kept = Object.entries(process.env).filter(
    ([name]) =>
      !/^(npm_(package|lifecycle)_|npm_config_(local_prefix|loglevel)|TUMBLETILE_|DATABASE_URL|XDG_DATA_HOME)/.test(
        name,
      ),
  );
  return Object.fromEntries(kept);
}

/** Gives what the program printed, or rejects with it. */
export function run(program: string, args: string[], cwd: string, input = ''): Promise<string> {
  return new Promise((resolve, reject) => {
    const options = { cwd, env: outsideEnvironment(), timeout: PATIENCE_MS, maxBuffer: Infinity };
    const child = execFile(program, args, options, (error, stdout) =>
      error ? reject(new Error(`${error.message}\n${stdout}`)) : resolve(stdout),
    );
    child.stdin?.end(input);
  });
}
