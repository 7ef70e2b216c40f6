// The API's replies about competitions.

type System = "swiss" | "round_robin" | "knockout";

interface Entry {
  id: string;
  name: string;
  players: Player[];
  complete: boolean;
  withdrawn: boolean;
  withdrawn_because: "left" | "organiser" | "no_show" | "departed" | null;
  group: number | null;
  seed: number | null;
  code: string | null;
}

interface CompetitionSettings {
  name: string;
  system: System;
  play: "online" | "cards";
  rules: Rules;
  rounds: number | null;
  groups: number;
  turn_seconds: number | null;
  duplicate: boolean;
  rated: boolean;
  public: boolean;
  starts_at: string | null;
  pause_seconds: number | null;
}

interface CompetitionSummary extends CompetitionSettings {
  id: string;
  version: number;
  status: "waiting" | "running" | "finished" | "cancelled";
  entry_size: 1 | 2;
  round: number;
  round_in_play: boolean;
  next_round_at: string | null;
  entry_count: number;
  entries_open: boolean;
  organisers: Player[];
  winners: { entry: string; name: string }[];
  source: string | null;
  knockout: string | null;
  created_at: string;
  started_at: string | null;
}

interface Competition extends CompetitionSummary {
  entries: Entry[];
  standings: CompetitionStanding[];
  invite: string | null;
  me: {
    organiser: boolean;
    owner: boolean;
    entry: string | null;
    table: number | null;
    match: string | null;
  } | null;
  joining?: Entry | null;
}

interface CompetitionStanding {
  rank: number;
  entry: string;
  name: string;
  group: number | null;
  points: number;
  wins: number;
  draws: number;
  losses: number;
  byes: number;
  opponents_points: number;
  difference: number;
  withdrawn: boolean;
  decided_by: "opponents_points" | "difference" | "level" | null;
  reached: number | null;
}

type EntryNames = Record<string, string>;

interface Round {
  number: number;
  status: "playing" | "finished";
  sealed: boolean;
  tables: RoundTable[];
  byes: string[];
  names: EntryNames;
}

interface RoundTable {
  number: number;
  entries: string[];
  group: number | null;
  match: string | null;
  earlier_matches: string[];
  done: boolean;
  scores: number[] | null;
  winner: number | null;
  forfeited: number[];
  by_hand: boolean;
  points: number[] | null;
  corrections: { from: number[]; to: number[]; by: Player; at: string; note: string }[];
}

interface Tie {
  entries: (string | null)[];
  match: string | null;
  scores: number[] | null;
  through: string | null;
  bye: boolean;
}

interface Bracket {
  rounds: { number: number; ties: Tie[] }[];
  names: EntryNames;
}

interface DuplicateHand {
  round: number;
  number: number;
  hands: number;
  dealer: number;
  table: Card[];
  held: Card[][];
  mean_margin: number | null;
  names: EntryNames;
  tables: {
    number: number;
    entries: string[];
    match: string;
    ply: number | null;
    points: number[] | null;
    scores: number[];
  }[];
}

interface Placing {
  competition: string;
  name: string;
  ended_at: string;
  entry_name: string;
  rank: number;
  group: number | null;
  of: number;
}

interface Honour {
  id: string | null;
  name: string | null;
  format: Format;
  month: string | null;
  ended_at: string;
  winners: { name: string; players: Player[] }[];
}
