import { editionIn, findEdition, type Replay } from '@tumbletile/engine';
import { isRefusal, parse, withoutControls } from '@tumbletile/protocol';
import { failure, type Outcome, type ProcessIo } from '@tumbletile/terminal';
import { findGame } from '../games.ts';
import { checkReplay } from '../replay/check.ts';
import { readReplay } from '../replay/read-replay.ts';

const LONGEST_FINDING = 600;

export async function run(flags: { file: string }, io: ProcessIo): Promise<Outcome> {
  const { file } = flags;
  const read = await readReplay(file);
  if (isRefusal(read)) return read;
  const checker = await findGame(read.game)?.loadChecker(read, flags, io);
  if (!checker)
    return failure(
      `${file} is a replay of "${read.game}", which is not a game that Tumbletile knows.`,
    );

  const { title, version, earlier = [] } = checker.game;
  const sameVersion = [checker.game, ...earlier].find((game) => game.version === read.rulesVersion);
  if (!sameVersion) {
    return failure(
      `${file} was played by version ${read.rulesVersion} of the rules, and this Tumbletile has version ${version}.`,
    );
  }
  const options = parse(sameVersion.options, read.options, 'They');
  if (isRefusal(options))
    return failure(
      `${file} is not genuine. The options are not those of ${title}. ${options.message}`,
    );
  const replay: Replay = { ...read, options };
  const game = findEdition(checker.game, editionIn(replay), options) ?? sameVersion;

  const discrepancy = checkReplay(replay, game, checker.rules);
  if (discrepancy)
    return failure(`${file} is not genuine. ${discrepancy.slice(0, LONGEST_FINDING)}`);
  const moves = replay.steps.filter(({ type }) => type === 'move').length;
  const lines = [
    `${file} is genuine: ${title}, ${replay.seats
      .map(({ name }) => name)
      .filter(Boolean)
      .join(', ')}, ${moves} moves.`,
    ...checker.findings,
    `Its commitment, to compare with the one shown before the match, is ${replay.commitment}.`,
  ];
  io.stdout.write(`${lines.map(withoutControls).join('\n')}\n`);
  return 0;
}
