import { globSync } from 'tinyglobby';

/** The test runners' reports, in the working folder and its workspaces. */
export function reportFiles(): string[] {
  return globSync(
    ['test-results', 'tests/test-results', '{apps,packages,examples}/*/test-results'].map(
      (folder) => `${folder}/*.report.json`,
    ),
  );
}
