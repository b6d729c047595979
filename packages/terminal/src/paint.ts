import type { Environment, Stdout } from './process-io.ts';

/** Colours are those of the 256-colour palette. */
export interface Style {
  ink?: number;
  paper?: number;
  bold?: boolean;
  dim?: boolean;
}

export type Paint = (text: string, style: Style) => string;

export const plain: Paint = (text) => text;

const coloured: Paint = (text, { ink, paper, bold, dim }) => {
  const codes = [bold && '1', dim && '2', ink && `38;5;${ink}`, paper && `48;5;${paper}`];
  return `\x1b[${codes.filter(Boolean).join(';')}m${text}\x1b[0m`;
};

/** Whether the cursor can be moved there. */
export function isScreen(stream: Stdout, env: Environment): boolean {
  return stream.isTTY === true && env.TERM !== 'dumb';
}

export function paintFor(stream: Stdout, env: Environment): Paint {
  return isScreen(stream, env) && !env.NO_COLOR ? coloured : plain;
}
