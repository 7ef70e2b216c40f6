// Ratings, profiles and tournaments.

/** A built-in bot has no id. */
interface Identity {
  id: string | null;
  name: string;
  kind: Kind;
  deleted?: boolean;
}

interface Interval {
  rating: number;
  low: number | null;
  high: number | null;
}

interface Figures extends Interval {
  rank: number | null;
  provisional: boolean;
  matches: number;
  wins: number;
  change: number | null;
}

interface Wins {
  matches: number;
  wins: number;
  losses: number;
  undecided?: number;
}

interface FormatProfile extends Wins {
  format: Format;
  rating: (Figures & { peak: number }) | null;
  points_per_hand: number | null;
  scope_per_hand: number | null;
  categories: Partial<Record<Category, number | null>>;
}

interface Profile extends Player {
  owner: Identity | null;
  created_at: string;
  formats: FormatProfile[];
  head_to_head: (Identity & Wins)[];
}

interface MatchRating {
  status: "pending" | "counted" | "not_counted";
  changes: {
    seat: number;
    after: number;
    change: number;
    early_win: boolean;
    provisional: boolean;
    reason: string | null;
    detail: string | null;
  }[];
}

interface Tally extends Wins {
  score: number | null;
  points_per_hand: number | null;
}

interface TournamentSummary {
  id: string;
  name: string;
  rules: Rules;
  system: "round_robin" | "gauntlet";
  status: "waiting" | "running" | "finished" | "cancelled" | "failed";
  open: boolean;
  challenger: string | null;
  inherits: string[];
  entrants: Identity[];
  progress: { played: number; total: number };
  starts_at: string;
  started_at: string | null;
}

interface Tournament extends TournamentSummary {
  standings: (Identity & Tally & { rank: number | null; performance: Interval | null; rating: Interval | null })[];
  crosstable: (Tally | null)[][];
}

interface GauntletAllowance {
  per_day: number;
  left: number;
  renews_at: string;
  running: string | null;
  connected: string[];
  opponents: string[];
  matches: number;
}

interface TournamentMatch {
  live: boolean;
  id: string;
  number: number;
  status: "playing" | "finished";
  sides: Identity[];
  scores: number[] | null;
  hands: number;
  not_counted: string | null;
}

interface SuspiciousGain {
  player: Identity;
  format: Format;
  conceded_wins: number;
  early_wins: number;
  gain: number | null;
  conceded_by: (Identity & { matches: number })[];
}
