interface Presence {
  online: boolean;
  playing: boolean;
  match: string | null;
}

interface Relation extends Presence {
  following: boolean;
  blocked: boolean;
  may_challenge: boolean;
}

type Audience = "anyone" | "registered" | "followed" | "nobody";

interface Phrase {
  seat: number;
  phrase: string;
}
