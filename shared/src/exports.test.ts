import { expect, test } from 'vitest';
import * as shared from './index.ts';
import * as solver from './solver/index.ts';

// Programs are written against these names. `released-types.ts` holds the types.
const SHARED = `
  ABANDON_AFTER_MS ABSENCE_MS AuthSchema COMMAND_SCHEMAS COMPUTER_SEAT CellSchema DEFAULT_LEVEL
  DEFAULT_PRESET DIRECTIONS EMPTY_GAME HAUTEUR IntegerSchema LANGUAGES LARGEUR LEVELS LIMITS
  MAX_NAME_LENGTH MODES PLACING_EXTRA_MS POWERS PRESETS PRESET_NAMES PartialRulesSchema
  QUICK_MATCH_SECONDS RECORD_FORMAT REVEAL_RULES RulesSchema SEATS ShipSchema TERMINAL_WORDS TURN_RULES
  WORDS accept allCells allowsPower cellAt checkFit checkMove claimAt cleanName columnLabel commitmentOf
  countSunk counter covers decide decideMove describeRules en evolve explainRefusal findClash
  findFleetProblem findRuleProblem fixedRandom formatCell formatRiver formatShip formatShips fr
  generateName hasCell indexOf isComputer isComputerTurn isMove isPreset isRiver knownWrecks lister
  moveSeed normalizeFleet onGrid openGame other owes parseCell parseFleet parseMove parsePower
  parseRoomCode parseShape parseTarget pick pickLanguage placementsOf plainObject powerCells powersLeft
  presetOf provenWater radarCount randomFleet randomFromHex randomRoomCode refuse rematchOpening replay
  resolveRules resolveShot rulesKey sameCell seededRandom seriesWins sha256Hex shipCells shipEnd
  shipsAfloat shotsPerTurn shuffled squareAround tidy withSeat`;
const SOLVER = `
  SOLVER_VERSION admiralShots answerQuery chooseMove explainVerdict movesOf oddsOf positionOf reviewGame
  reviewMove summarize verifyRecord`;

test.each([
  ['@plouf/shared', shared, SHARED],
  ['@plouf/shared/solver', solver, SOLVER],
])('%s exports every name that it was released with', (_, exported, names) => {
  expect(names.match(/\w+/g)!.filter((name) => !(name in exported))).toEqual([]);
});
