type Lesson = {
  title: string;
  aim: string;
  steps: [minutes: number, text: string][];
  questions: [ask: string, answer: string][];
  worksheet: string[];
};

export type Figures = {
  line: { places: number; sure: number[] };
  first: Record<'places' | 'centre' | 'corner', number> & {
    chance: Record<'corner' | 'edge' | 'centre', number>;
  };
  luck: Record<'mean' | 'median' | 'range' | 'fewest' | 'most', number> & { sample: number[] };
  program: { random: number };
};

const lessons = ({
  line,
  first,
  luck,
  program,
}: Figures): Record<'line' | 'quadrant' | 'plane' | 'first' | 'luck' | 'program', Lesson> => ({
  line: {
    title: 'The number line',
    aim: 'Read, order and step through whole numbers on both sides of zero.',
    steps: [
      [
        5,
        'Draw a line from −7 to 7. Three ships, of 4, 3 and 2 points, are hidden on it. Ask what lies just left of 0, then just left of −3.',
      ],
      [10, 'In pairs, pupils hide ships on the worksheet and call their shots aloud.'],
      [15, 'Start the race. Shots are typed, so each one is a number that a pupil has worked out.'],
      [10, 'Go through the worksheet, then the questions below.'],
    ],
    questions: [
      [
        'You hit at −3. Which two points do you try next?',
        '−4 and −2. Listen for “−2 is to the left, since 2 is less than 3”.',
      ],
      [
        'A ship of 4 has its left end at −2. Where is its right end?',
        'At 1: it covers −2, −1, 0 and 1. Zero is a point like any other.',
      ],
      ['In how many places can the ship of 4 lie?', `${line.places}: its left end is anywhere from −7 to 4.`],
      [
        'How few shots are sure to hit it?',
        `Three, such as ${line.sure.join(', ').replace('-', '−')}: no gap of four points is left.`,
      ],
    ],
    worksheet: [
      'Draw three ships, of 4, 3 and 2 points, on the line. Write down the points of each, from least to greatest.',
      'You hit at −3. Which two points do you try next?',
      'A ship of 4 has its left end at −2. List its points.',
      'In how many places can the ship of 4 lie?',
      'Find three shots that cannot all miss it.',
    ],
  },
  quadrant: {
    title: 'Points in the first quadrant',
    aim: 'Name a point by its coordinates, x first, and see what changes along a line.',
    steps: [
      [5, 'Show the axes from 0 to 5. From the origin, go along and then up: mark (2, 4), then (4, 2).'],
      [
        10,
        'In pairs, pupils hide ships on the worksheet, on points where lines cross, and call their shots aloud.',
      ],
      [
        20,
        'Start the race. Cells cannot be tapped. After each shot, dashes join the point to both axes, so a pupil who swapped x and y sees it.',
      ],
      [10, 'Go through the worksheet, then the questions below.'],
    ],
    questions: [
      ['Are (2, 4) and (4, 2) the same point?', 'No. The first number goes along, and the second goes up.'],
      ['You hit at (3, 1). Which four points could come next?', '(2, 1), (4, 1), (3, 0) and (3, 2).'],
      [
        'A ship of 3 covers (1, 2) and (2, 2). Where is its last point?',
        '(0, 2) or (3, 2). Along a horizontal ship, y does not change.',
      ],
      ['What do the points of the x-axis have in common?', 'Their y is 0.'],
    ],
    worksheet: [
      'Draw three ships, of 4, 3 and 2 points, where the lines cross. Write down the coordinates of each.',
      'Mark (2, 4) with an A and (4, 2) with a B.',
      'You hit at (3, 1). Which four points could come next?',
      'A ship of 3 covers (1, 2) and (2, 2). Where can its last point be?',
      'What do the points of the x-axis have in common?',
    ],
  },
  plane: {
    title: 'Points in all four quadrants',
    aim: 'Use negative coordinates, and tell a quadrant from the signs of a point.',
    steps: [
      [5, 'Extend both axes from −3 to 3. Mark (−2, 3), and ask for a point in each of the other quadrants.'],
      [10, 'In pairs, pupils hide ships on the worksheet. At least one ship must cross an axis.'],
      [20, 'Start the race. Shots are typed, and a phone has a key for the minus sign.'],
      [10, 'Go through the worksheet, then the questions below.'],
    ],
    questions: [
      [
        'Where are the points whose coordinates are both negative?',
        'At the bottom left, in the third quadrant.',
      ],
      ['You hit at (−1, 0). Which four points could come next?', '(−2, 0), (0, 0), (−1, 1) and (−1, −1).'],
      [
        'A ship runs from (2, −2) to (2, 1). How many points does it cover?',
        'Four: its y is −2, −1, 0 and 1.',
      ],
      ['What is the image of (−2, 3) in each axis?', '(−2, −3) in the x-axis, and (2, 3) in the y-axis.'],
    ],
    worksheet: [
      'Draw three ships, of 4, 3 and 2 points, with one across an axis. Write down the coordinates of each.',
      'Where are the points whose coordinates are both negative?',
      'You hit at (−1, 0). Which four points could come next?',
      'A ship runs from (2, −2) to (2, 1). List its points.',
      'Reflect (−2, 3) in the x-axis, then (−2, 3) in the y-axis.',
    ],
  },
  first: {
    title: 'Where should you fire first?',
    aim: 'Find a probability by counting cases that are equally likely, and test a guess against it.',
    steps: [
      [
        5,
        'One ship of 3 is hidden at random on 5 × 5. Ask whether every cell is as likely as another, and note the guesses.',
      ],
      [
        15,
        'On the worksheet, pupils count the places of that ship, then those that cover each cell. Symmetry leaves six cells to count.',
      ],
      [
        20,
        'Start the hunt by vote, which has five ships. Before each shot, show the votes, let one pupil defend a cell, then show the odds.',
      ],
      [10, 'Compare the first odds with the counts for one ship, using the questions below.'],
    ],
    questions: [
      [
        'In how many places can one ship of 3 lie?',
        `${first.places}: three in each of five rows and five columns.`,
      ],
      [
        'How likely is a hit in the centre? In a corner?',
        `${first.centre} in ${first.places}, against ${first.corner} in ${first.places}.`,
      ],
      [
        'Is the centre still best with five ships?',
        `No. The middle of an edge has ${first.chance.edge}%, the centre ${first.chance.centre}% and a corner ${first.chance.corner}%. A ship across the centre leaves the others few places, so such fleets are rarer.`,
      ],
      ['The best cell missed. Was it a bad shot?', 'No. A choice is judged by what was known before it.'],
    ],
    worksheet: [
      'One ship of 3 is hidden on this grid, across or down. In how many places can it lie?',
      'In each cell, write how many of those places cover it.',
      'What is the probability of a hit in the centre? In a corner?',
      'With five ships, which cell does the projector show as the best? Why might that be?',
      'The best cell missed. Was it a bad shot?',
    ],
  },
  luck: {
    title: 'Luck or skill?',
    aim: 'Sum up the class’s own results by their mean, median and range, and ask what a ranking measures.',
    steps: [
      [
        10,
        `Work out the mean, the median and the range of these scores together: ${luck.sample.join(', ')}.`,
      ],
      [
        15,
        'Start the race: three small boards each. Pupils note their shots on each board, and their skill at the end.',
      ],
      [
        15,
        'In the results, open Ranking and have pupils work out the figures of their table. Then open Figures, which plots the whole class with no names.',
      ],
      [
        10,
        'Compare the two plots, and the podium with the best aim. With time left, race again and see who stays ahead.',
      ],
    ],
    questions: [
      [
        'What are the figures of the seven scores?',
        `The mean is ${luck.mean}, the median ${luck.median} and the range ${luck.range}.`,
      ],
      [
        'What are the best and the worst scores on one board?',
        `${luck.fewest} shots, one for each ship cell, and ${luck.most}, the whole grid.`,
      ],
      [
        'If the worst score got worse still, which figures would move?',
        'The mean and the range. The median would stay.',
      ],
      [
        'Did the winner aim best?',
        'Often not. Shots count what was found, and skill counts how well each cell was chosen. More boards leave less to luck.',
      ],
    ],
    worksheet: [
      `Find the mean, the median and the range of: ${luck.sample.join(', ')}.`,
      'Write down your shots on each of the three boards, their total, and your skill.',
      'Collect the totals of your table. Find their mean, median and range.',
      'If the worst total got worse still, which of the three would move?',
      'Did the winner aim best? What would make the ranking fairer?',
    ],
  },
  program: {
    title: 'Write a player',
    aim: 'Turn a strategy into a function, and measure whether a change made it better.',
    steps: [
      [
        10,
        'Play the two exercises that Plouf grew from: a fleet on 5 × 5, whose sides are LARGEUR and HAUTEUR, then a river of 15 cells. In a terminal: plouf play, and plouf play --preset river. Pupils write their strategy in words.',
      ],
      [10, 'Hand out a starter, below. It fires at random. Score it with: plouf match -- python3 player.py'],
      [
        20,
        'Pupils change the function choose: first fire next to a hit, then follow a line. They score each version, and try it on the river with --preset river.',
      ],
      [
        15,
        'Gather the files in one folder, and rank them: plouf match --players FOLDER. They run with your own rights, so read them first. Or start the race, and each joins it with: plouf bot LINK -- python3 player.py',
      ],
    ],
    questions: [
      [
        'Why does the starter need nearly every cell?',
        `It stops only at the last of ${luck.fewest} ship cells among ${luck.most}, which takes ${program.random} shots on average.`,
      ],
      [
        'Why must the neighbours of a hit be filtered?',
        'Some are off the grid, and some were already tried.',
      ],
      [
        'One program has a mean lower by a tenth of a shot. Is it better?',
        'Perhaps not. The ranking says when two are too close to tell: more games settle it.',
      ],
    ],
    worksheet: [
      'Write your strategy in three sentences that a friend could follow.',
      'Score the starter. What is its mean?',
      'After a hit at (x, y), which four cells are worth trying? When must one be left out?',
      'Note each change that you make, and the mean that it gives.',
      'Does your program work on the river? What did it assume?',
    ],
  },
});

export default {
  title: 'Lessons',
  pitch: 'Each is one page to print, with a worksheet, and one button that starts its game.',
  facts: (from: number, to: number, minutes: number): string => `Ages ${from} to ${to} · ${minutes} minutes`,
  minutes: (minutes: number): string => `${minutes} min`,
  steps: 'Steps',
  questions: 'What to ask',
  worksheet: 'Worksheet',
  name: 'Name:',
  startRace: 'Start the race',
  startVote: 'Start the hunt by vote',
  print: 'Print',
  all: 'All lessons',
  starters: 'Starters',
  vote: 'A hunt by vote, with your own rules',
  voteWhy: 'You project one board, and the class votes for each shot.',
  lessons,
};
