import type { Cell, Size } from '../../game/types.ts';
import { counter } from '../language.ts';

const count = counter('en');
const EXAMPLE = '{"shot": {"x": 2, "y": 0}}';
const decimal = (value: number): string => value.toFixed(2);

/** What `plouf match` and `plouf bot` say to someone who is learning to program. */
export const rivalEn = {
  cannotStart: (name: string): string =>
    `“${name}” cannot be started: there is no such program. Give the whole command after --, as you would type it: python3 player.py, or node player.mjs.`,
  notStarted: {
    folder: (name: string): string =>
      `“${name}” cannot be started: it is a folder. To score the programs in it, use --players.`,
    notExecutable: (name: string): string =>
      `“${name}” cannot be started: it lacks the right to run. Give it with chmod +x, or put its language first, as in python3 ${name}.`,
    notOnPath: (name: string): string =>
      `“${name}” cannot be started: a file of this folder is written ./${name}, or after its language, as in python3 ${name}.`,
    windowsLines: (name: string): string =>
      `“${name}” cannot be started: its first line ends as on Windows (CRLF). Save it with Unix line endings (LF).`,
    noInterpreter: (name: string, line: string): string =>
      `“${name}” cannot be started: its first line, ${line}, names a program that is not there.`,
    oneWord: (name: string): string =>
      `“${name}” cannot be started: it is taken for one word. Leave out the quotes around the command.`,
  },
  badPatience: (most: number): string => `Give a number of seconds, above 0 and up to ${most}.`,
  programOrFolder: 'Give either one program after --, or a folder of them with --players.',
  noFolder: (folder: string): string => `“${folder}” is not a folder that can be read.`,
  noPlayers: (folder: string): string => `“${folder}” has no .py, .js or .mjs file, and no executable.`,
  tooClose: (a: string, b: string): string => `${a} and ${b} are too close to tell apart on these fleets.`,
  needsPass: 'This is the link of a group. Give a member’s own link, which ends with #pass=…, in quotes.',
  member: (name: string, code: string): string =>
    `${name} has a place in group ${code}, and waits for its rounds. Ctrl-C stops it.`,
  placeLost: 'This place was taken on another device, or its pass was renewed.',
  mistake: (what: string, position: string): string => `${what} The position was: ${position}`,
  crashed: (status: string): string =>
    `The program crashed (${status}) before it answered. Its own error message, if it gave one, is above, unless it is one of --players.`,
  stopped: 'The program ended without answering. It must go on reading positions, in a loop.',
  silent: (seconds: number): string =>
    `The program gave no answer in ${seconds} s. It may be stuck in a loop, or waiting for the end of its input: it must answer each line as it comes, end the answer with a new line, and flush it. If it is only slow, give it more seconds with --patience.`,
  stray: (line: string): string =>
    `The program printed “${line}”, which is not an answer such as ${EXAMPLE}. Print anything else to standard error: print(…, file=sys.stderr), or console.error(…).`,
  notJson: (line: string): string =>
    `The program printed “${line}”, which is not JSON. Write the answer with json.dumps or JSON.stringify, alone on its line: ${EXAMPLE}.`,
  notCell: (line: string): string =>
    `The program answered “${line}”, but an answer is ${EXAMPLE}, where x and y are whole numbers.`,
  offGrid: ({ x, y }: Cell, { width, height }: Size): string =>
    `The program fired off the grid, at x = ${x}, y = ${y}. x goes from 0 to ${width - 1}, and y from 0 to ${height - 1}.`,
  firedTwice: ({ x, y }: Cell): string =>
    `The program fired twice at x = ${x}, y = ${y}. It must choose a cell that is not in "shots", and print one answer for each position.`,

  badGames: (most: number): string => `Give a whole number from 1 to ${count(most, 'game')}.`,
  heading: (preset: string, games: number): string =>
    `${preset}, ${count(games, 'fleet')}. Mean shots to sink one, and their standard error; fewer is better.`,
  mean: (mean: number, error: number): string => `${decimal(mean)} ± ${decimal(error)}`,
  histogram: 'Your program’s games, by number of shots:',
  ahead: (level: string): string => `Your program beats the ${level}.`,
  level: (level: string): string => `Your program and the ${level} are too close to call on these fleets.`,
  behind: (level: string, shots: number): string =>
    `Your program needs ${decimal(shots)} more shots than the ${level}.`,

  badLink: (link: string): string =>
    `“${link}” is not the link of a room or a tournament. Copy the whole invitation, such as http://localhost:3000/r/AB2CD3.`,
  unreachable: (home: string): string =>
    `No Plouf answers at ${home}. Check the link, and that its server runs.`,
  noSalvo: 'This game has salvos, and a program fires one shot a turn. Choose other rules.',
  reconnecting: 'The connection is lost. Trying again…',
  held: (seconds: number): string => `The server asks for a pause of ${seconds} s.`,
  seated: (name: string, room: string): string => `${name} has a seat in room ${room}.`,
  won: (room: string, shots: number): string => `Won in room ${room}, after ${count(shots, 'shot')}.`,
  lost: (room: string, shots: number): string => `Lost in room ${room}, after ${count(shots, 'shot')}.`,
  noWinner: (room: string): string => `The game in room ${room} ended with no winner.`,
  entered: (code: string): string => `Entered in tournament ${code}.`,
  standing: (rank: number, entrants: number, score: number, isFinal: boolean): string =>
    `Rank ${rank} of ${entrants}${isFinal ? '' : ' so far'}, with a score of ${score}.`,
};

export type RivalWords = typeof rivalEn;
