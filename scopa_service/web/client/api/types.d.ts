// `Api.View` is the schema's `View`, and so on. `.ci/web/check` generates them from docs/openapi.yaml.

import type * as Schema from "schema";

export * from "schema";
export as namespace Api;

// Narrower than the schema has them.
export type Honour = Schema.Honour & { format: Format };
export type SuspiciousGain = Schema.SuspiciousGain & { format: Format };
export type Profile = Schema.Profile & { id: string };

// What the schema has no name for.
declare global {
  type Card = string;
  type Format = Schema.Rules["format"];
  type Primiera = NonNullable<Schema.RulesChoice["primiera"]>;
  type Category = keyof Schema.Points;
  type Grade = keyof Schema.GradeCounts;
  type Audience = Schema.Privacy["challenges"];
  type Level = "easy" | "standard" | "expert" | "master";
  type TieBreak = "opponents_points" | "meetings" | "difference" | "level";
  /** The rule options that are on or off. */
  type Switch = keyof { [Name in keyof Schema.Rules as true extends Schema.Rules[Name] ? Name : never]: 1 };
  /** Who sits at a table, and which of them, if any, is looking. */
  type Seated = Pick<Schema.MatchSummary, "seats" | "seat">;
  type Presence = Pick<Schema.Relation, "online" | "playing" | "match">;
  type Page<Row> = { results: Row[]; next: string | null };
}
