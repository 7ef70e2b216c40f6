// Replays, reviews and hints.

interface HandHeading {
  number: number;
  dealer: number;
  moves: number;
  scores_before: number[];
  scores_after: number[];
}

interface Outline {
  id: string;
  status: Status;
  rules: Rules;
  seats: Seat[];
  hands: HandHeading[];
}

interface Frame extends Pick<Scene, "turn" | "table" | "cards" | "held" | "stock" | "piles" | "scope"> {
  ply: number;
  move: Play | null;
}

interface HandReplay extends HandHeading {
  opening: Card[];
  opening_scope: number;
  frames: Frame[];
  result: HandResult | null;
}

type Grade = "inaccuracy" | "mistake" | "blunder";

interface Reason {
  code: string;
  params: Record<string, string | number>;
  text: string;
}

interface ReviewedMove {
  ply: number;
  seat: number;
  auto: boolean;
  played: Move;
  best: Move;
  loss: number;
  grade: Grade | null;
  reason: Reason | null;
  best_reason: Reason;
  options: (Move & { points: number; error: number })[];
}

interface Review {
  status: "queued" | "running" | "done" | "failed" | "partial";
  progress: { done: number; total: number };
  inherited_plies: number;
  seats: { mean_loss: number | null; grades: Record<Grade, number> }[];
  sides: { margin: number; play: number; luck: number }[];
  hands: { number: number; first_ply: number; moves: ReviewedMove[]; chances: number[][] }[];
}

interface Hint {
  ply: number;
  move: Move | null;
  reason: Reason | null;
}
