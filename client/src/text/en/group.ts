import { counter, GROUP_LIMITS } from '@plouf/shared';

const count = counter('en');
const series = (values: (number | null)[]): string => values.map((value) => value ?? 'absent').join(', ');

export default {
  untitled: 'Group',
  yours: 'Your groups',
  missing: 'No group has this code',
  missingWhy: 'Check the code with whoever gave it to you.',
  own: 'Your progress',
  ownPlace: 'Your games and your pass',
  noRound: 'No round played yet.',
  waitHere: 'Keep this page open: it takes you to the next round when it begins.',
  rounds: 'Earlier rounds',
  date: (at: number): string =>
    new Date(at).toLocaleString('en', { dateStyle: 'medium', timeStyle: 'short' }),
  create: {
    howLong: 'For how long',
    kinds: { once: 'Just once', lasting: 'Week after week' },
    pitch:
      'A group keeps its members and adds up their rounds. Paste a class list and print a pass for each pupil, or send one link to a family.',
    title: 'Name of the group',
    titleHint: 'Year 7 maths',
    submit: 'Create the group',
    round: 'A new round',
  },
  sitting: {
    youAre: (name: string): string => `You are ${name}`,
    ask: (name: string): string => `Are you ${name}?`,
    why: 'That is who last used a pass on this device.',
    notMe: 'Not me',
    yes: 'Yes, it is me',
    mine: 'Yes, and this device is mine alone',
  },
  pass: {
    wrong: 'This pass opens nothing',
    wrongWhy: 'Check each of its 10 characters. If it was renewed, ask for the new one.',
  },
  door: {
    join: 'Join the group',
    already: 'Already a member, on another device? Use your pass.',
    shut: 'To come in, type the pass that the host gave you.',
    pass: 'Your pass',
  },
  next: {
    start: 'Start a round',
    other: 'Other settings',
    lessons: 'Lessons',
    asLast: 'With the settings of the last one.',
    first: (boards: number, minutes: number): string =>
      `A race on ${count(boards, 'small board')}, for ${minutes} minutes.`,
  },
  table: {
    here: (here: number, all: number): string => `${count(all, 'member')}, ${here} here`,
    name: 'Name',
    points: 'Points',
    rounds: 'Rounds',
    skill: 'Skill',
    progress: 'Progress',
    present: 'here',
    absent: 'not here',
    daily: (shots: string): string => `Daily board: ${shots}`,
    plot: (points: (number | null)[]): string => `Points in each round: ${series(points)}`,
    skillPlot: (skills: (number | null)[]): string => `Skill in each round: ${series(skills)}`,
    pointsAre: 'A round gives a point for playing, and one for each player you finish ahead of.',
  },
  place: {
    renew: 'New pass',
    renewed: 'The old pass no longer works. Print or show the new one.',
    show: 'Show the pass',
    print: 'Print the pass',
    secret: 'Whoever has a pass can play under that name. Keep it off the projector.',
    remove: 'Remove from the group',
    leave: 'Leave the group',
    removeWhy: 'The name leaves the group and all its rounds, with its points. This cannot be undone.',
    keep: 'Keep the place',
  },
  tools: {
    members: 'Members',
    empty:
      'Nobody is in this group yet. For a class, paste its list. For a family or an office, share the link.',
    paste: 'Paste a list',
    invite: 'Share the link',
    link: 'Link to the group',
    door: 'Let newcomers in',
    doorOpen: (code: string): string =>
      `Anyone with the link, or the code ${code}, can choose a name and join, until the first round starts.`,
    doorShut: 'Only a pass gets in.',
    print: 'Print the passes',
    printWhy: 'The print preview shows them: turn the projector off first.',
    download: 'Download the marks',
    joinToo: 'Be a member too',
    wayBack: 'Your own way back',
    wayBackWhy:
      'You are the host in this browser alone. Keep your private link, which is also printed with the passes: it brings the group back on any device.',
  },
  slips: {
    how: (address: string): string => `Go to ${address} and type:`,
    host: 'For the host alone',
    hostWhy: 'This link makes you the host on any device. Keep it safe.',
  },
  list: {
    title: 'Add a list',
    paste: 'Paste the names: one a line, or the columns of a spreadsheet',
    howMany: 'How many places? Each gets a made-up name.',
    first: 'First names',
    family: 'Family names',
    none: 'No such column',
    familyLeads: 'The family name comes first',
    keep: 'What to keep',
    styles: { initial: 'With initial', first: 'First name', full: 'Whole name' },
    onlyThis: 'Only the names below are sent and stored.',
    read: 'Names that were read',
    known: 'already a member',
    add: (names: number): string => `Add ${count(names, 'member')}`,
    problems: {
      tooLong: 'This text is far longer than a class list. Paste the names alone.',
      tooMany: `A group has at most ${GROUP_LIMITS.members} members.`,
      noName: 'No name was found in this text.',
    },
  },
};
