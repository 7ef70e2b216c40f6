// The parts of the API's replies that play needs. The schema at /api/v1/schema is the authority.

type Card = string;
type Format = "scopa" | "scopone" | "scientifico";
type Level = "easy" | "standard" | "expert" | "master";
type Kind = "guest" | "registered" | "bot" | "engine" | "open";
type Switch = "assi" | "re_bello" | "napola" | "final_scopa" | LaterSwitch;
type LaterSwitch = "ace_scopa" | "opening_fifteen" | "low_table_redeal";
type Category = "cards" | "coins" | "settebello" | "primiera" | "scope" | "re_bello" | "napola";
type Status = "waiting" | "playing" | "finished" | "aborted";
type Ending = "target" | "resignation" | "timeout" | "aborted";

interface Page<Row> {
  results: Row[];
  next: string | null;
}

interface Player {
  staff?: boolean;
  muted_until?: string | null;
  id: string;
  name: string;
  kind: Kind;
}

interface Rules extends Record<Exclude<Switch, LaterSwitch>, boolean>, Partial<Record<LaterSwitch, boolean>> {
  format: Format;
  players: number;
  target: number;
  capture: "any" | "fewest" | "fifteen";
  hands?: number | null;
  primiera?: "complete" | "partial" | "sevens";
}

interface Seat {
  id?: string | null;
  name: string | null;
  kind: Kind;
  side: number;
  reserved_for?: string;
  reserved_name?: string;
  declined?: boolean;
}

interface Move {
  card: Card;
  capture: Card[];
}

interface Play extends Move {
  seat: number;
  scopa: boolean;
  auto?: boolean;
}

interface Hand {
  number: number;
  dealer: number;
  commitment: string;
  opening: Card[];
  opening_scope?: number;
  cards?: Card[];
  table: Card[];
  held: number[];
  stock: number;
  piles: Card[][];
  scope: number[];
  log: Play[];
}

interface SideScore {
  total: number;
  points: Partial<Record<Category, number>>;
  cards: number;
  coins: number;
  primiera: number | null;
  primiera_cards: Card[];
}

interface HandResult {
  number: number;
  sides: SideScore[];
}

/** Who sits at a table, and which of them, if any, is looking. */
interface Seated {
  seats: Seat[];
  seat: number | null;
}

/** A match without its cards, as lists show it. */
interface Summary extends Seated {
  id: string;
  version: number;
  status: Status;
  kind: "custom" | "quick" | "rematch" | "tournament" | "practice";
  challenge: boolean;
  competition: string | null;
  sealed: boolean;
  not_counted: string | null;
  rules: Rules;
  scores: number[];
  winner: number | null;
  ending: Ending | null;
  ended_by: number | null;
  called_off: { reason: string; seat: number | null } | null;
  expires_at: string | null;
  ply: number;
  turn: number | null;
  deadline: string | null;
  invite: string | null;
  host: number | null;
  rated: boolean;
  public: boolean;
  turn_seconds: number | null;
  rematch: string | null;
  queue?: {
    close_ratings: boolean;
    pairs: boolean;
    since: string | null;
    bot_offer_at: string | null;
    moved_to: string | null;
  };
  created_at: string;
}

interface View extends Summary {
  hand: Hand | null;
  legal: Move[];
  timeouts_left: number | null;
  results: HandResult[];
  previous: { number: number; log: Play[]; leftovers: Card[]; leftovers_to: number } | null;
}
