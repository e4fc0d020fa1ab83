// Programs are written against these types, so the type check fails if one goes. `exports.test.ts` holds the values.

// prettier-ignore
export type {
  Accepted, Ack, Argument, Attack, Attendance, Auth, Cell, CellProblem, ClientToServer, Command,
  CommandName, CommandOf, Decision, Direction, EndReason, EventBody, EventOf, FitProblem, Fleet,
  FleetProblem, FleetTextProblem, Game, GameEvent, GameRecord, GameSummary, GamesPage, Language, Layout,
  Level, ListedRoom, Mode, Move, MoveEvent, Opening, Phase, Player, Power, Presence, Preset, Previous,
  Random, Reading, Refusal, RefusalCode, Refused, Reply, Result, Revealed, RuleProblem, Rules,
  RulesRequest, Scan, Seat, Secrets, ServerToClient, Ship, Shot, Site, Size, Snapshot, TerminalWords,
  Totals, Words,
} from './index.ts';
// prettier-ignore
export type {
  Answer, Fault, Knowledge, MoveReview, Odds, Position, ProofProblem, ShotReview, Standing, Summary,
  Verdict,
} from './solver/index.ts';
