import { counter, type Tournament } from '@plouf/shared';

const count = counter('en');
const ordinals = new Intl.PluralRules('en', { type: 'ordinal' });
const SUFFIXES: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };
const place = (rank: number): string => `${rank}${SUFFIXES[ordinals.select(rank)] ?? 'th'}`;

/** The words of races, tournaments, challenges and the daily board. */
export default {
  kind: { race: 'Race', duels: 'Tournament', challenge: 'Challenge', daily: 'Daily board' },
  phase: { open: 'Not started', running: 'Under way', closed: 'Over' } satisfies Record<
    Tournament['phase'],
    string
  >,
  place,
  placeOf: (rank: number, of: number): string => `${place(rank)} of ${of}`,
  players: (players: number): string => count(players, 'player'),
  boards: (boards: number): string => count(boards, 'board'),
  wins: (wins: number): string => count(wins, 'win'),
  board: (board: number): string => `Board ${board}`,
  boardOf: (board: number, boards: number): string => `Board ${board} of ${boards}`,
  timeLeft: 'Time left',
  lastMinute: 'One minute left.',
  typedOnly: 'Shots are typed, not tapped.',
  goal: {
    race: 'Everyone hunts the same fleets. The fewest shots win.',
    duels: 'One against one, again and again. The most wins lead.',
  },

  create: {
    heading: 'Play as a group',
    pitch: 'For a class, a family or an office. Everyone joins with one code, and nobody needs an account.',
    title: 'Title',
    titleHint: 'Friday’s class',
    format: 'Format',
    formats: { race: 'Race', duels: 'Duels' },
    boards: 'Boards',
    minutes: 'Length',
    clock: 'Clock',
    seconds: (seconds: number): string => `${seconds} s a turn`,
    generated: 'Generated names',
    generatedWhy: 'Nobody types a name: each gets one, such as Brave Otter.',
    typed: 'Typed coordinates only',
    typedWhy: 'Cells cannot be tapped: players type C5, to practise reading a grid.',
    soloTurns: 'In a race nobody fires back, so shots go one at a time.',
    submit: { race: 'Create the race', duels: 'Create the tournament' },
  },

  host: {
    goTo: 'Go to',
    enter: 'and enter the code',
    link: 'Link to join',
    invite: 'Invite',
    nobody: 'Names appear here as players join.',
    start: 'Start',
    playToo: 'Play too',
    playTooWhy: 'Your game will show on this screen. If it is projected, everyone will see your shots.',
    fullScreen: 'Full screen',
    end: 'End now',
    endTitle: 'End it now?',
    endWhy: 'The ranking becomes final. Games that are not finished will not count.',
    goOn: 'Keep going',
    remove: 'Remove',
    removeName: (name: string): string => `Remove ${name}`,
    removeWhy: 'They leave the ranking and their game ends. They cannot come back from that browser.',
    keep: 'Keep',
    download: 'Download the results',
    notDownloaded: 'The file could not be downloaded. Try again in a moment.',
    another: 'New session',
  },

  play: {
    join: 'Join',
    nameGiven: 'You will be given a name.',
    youAre: (name: string): string => `You are ${name}`,
    waitStart: 'You are in! It begins here as soon as the host starts it.',
    firstBoard: 'Play the first board',
    nextBoard: 'Next board',
    resume: 'Back to your game',
    firstOpponent: 'Find an opponent',
    nextOpponent: 'Next opponent',
    seeking: 'Looking for your next opponent…',
    seekingShort: 'Waiting to play…',
    watchMeanwhile: 'Watch a game meanwhile',
    pause: 'Take a break',
    done: 'You have played every board. The ranking can still change until the end.',
    ranking: 'See the ranking',
    results: 'See the results',
    noLongerCounts: 'Over: no longer counts',
    removed: 'You have been removed',
    removedWhy: 'The host took you off the list. Ask them if you think that is a mistake.',
    missing: 'No tournament has this code',
    missingWhy: 'Check the code with whoever gave it to you.',
    sealed: 'This game is under seal',
    sealedWhy:
      'Others are still hunting the same fleet. Until the race closes, only its player can open this game.',
  },

  ranking: {
    title: 'Ranking',
    list: 'Players',
    podium: 'Podium',
    you: 'you',
    offline: 'offline',
    resigned: (games: number): string => `resigned ${count(games, 'game')}`,
    played: (played: number, boards: number): string => `${played} of ${count(boards, 'board')} played`,
    watch: (name: string): string => `Watch ${name}`,
    more: (others: number): string => `and ${others} more`,
    noPodium: 'No game was won in time, so the podium stays empty.',
    nobody: 'Nobody took part.',
    note: {
      race: (cells: number): string => `Fewest shots first. A board counts ${cells} until it is sunk.`,
      duels: 'One point for each win.',
    },
  },

  after: {
    show: 'Show',
    results: 'Results',
    fleet: 'The fleet',
    map: 'Heat map',
    maps: { fired: 'All shots', first: 'First shots', odds: 'Chances' },
    legend: {
      fired: 'The share of players who fired at each cell, in %.',
      first: 'The share of players who began with each cell, in %.',
      odds: 'The chance that a ship lies on each cell before any shot, in %.',
    },
    sunkBy: 'Sunk by',
    outOf: (sunk: number, games: number): string => `${sunk} of ${games}`,
    mean: 'Mean',
    best: 'Best game',
    replay: 'Replay the best game',
    failed: 'The boards could not be loaded.',
    retry: 'Try again',
  },

  challenge: {
    make: 'Challenge a friend',
    from: (name: string): string => `${name} challenges you`,
    toBeat: (shots: number): string => `This fleet went down in ${count(shots, 'shot')}. Can you do better?`,
    target: (shots: number): string => `To beat: ${shots}`,
    accept: 'Take up the challenge',
    yours: 'Your challenge',
    send: 'Send this link. Whoever opens it hunts the very fleet that you sank.',
    link: 'Link to the challenge',
    openFor: (time: string): string => `Open for ${time}.`,
    closed: 'This challenge is over.',
    verdict: (lead: number, name: string): string =>
      lead === 0
        ? `A tie with ${name}!`
        : lead > 0
          ? `You beat ${name} by ${count(lead, 'shot')}!`
          : `${name} wins by ${count(-lead, 'shot')}.`,
    scores: 'Scores',
    seeScores: 'See the scores',
    playing: 'not finished',
    gaveUp: 'gave up',
    own: 'Play a game of your own',
  },

  daily: {
    pitch: 'One fleet, the same for everyone today, and one try. How few shots do you need?',
    play: 'Play today’s board',
    sunk: (shots: number): string => `Sunk in ${count(shots, 'shot')}`,
    gaveUp: 'You gave up today’s board.',
    standing: 'See where you stand',
    alone: 'You are the first to sink it today.',
    sunkBy: (players: number): string => `Sunk by ${count(players, 'player')} so far.`,
    spread: 'Today’s scores',
    bar: (from: number, to: number, players: number): string =>
      `${from} to ${to} shots: ${count(players, 'player')}`,
    streak: 'Streak',
    days: (days: number): string => count(days, 'day'),
    inARow: (days: number): string => `${count(days, 'day')} in a row`,
    next: 'Next board in',
    share: 'Share',
    shareText: 'Text to share',
    copied: 'Copied',
    copyFailed: 'The text could not be copied. It is selected: copy it by hand.',
    spoilsNothing: 'It tells your hits and misses in order, and no position.',
    myGame: 'See my game',
  },

  list: { title: 'Races and tournaments', hosting: 'You host', entered: 'You play' },
};
