// Plays a match against a bot through types generated from the schema: `node play.js URL`.
// `openapi-typescript URL/api/v1/schema --output api.d.ts` makes the types.

import createClient from "openapi-fetch";
import type { components, paths } from "./api.js";

type Schemas = components["schemas"];
declare const process: { argv: string[] };

const api = createClient<paths>({ baseUrl: process.argv[2] });

function ok<Data>(reply: { data?: Data; error?: Schemas["Problem"] }): NonNullable<Data> {
  if (!reply.data) throw new Error(`${reply.error?.code}: ${reply.error?.detail}`);
  return reply.data;
}

/** The data of each server-sent event. Leaving the loop closes the stream. */
async function* events<Data>(body: ReadableStream<BufferSource>): AsyncGenerator<Data> {
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  try {
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      const lines = (unfinished + chunk.value).split("\n");
      unfinished = lines.pop() ?? "";
      for (const line of lines) if (line.startsWith("data: ")) yield JSON.parse(line.slice(6));
    }
  } finally {
    await reader.cancel();
  }
}

async function play(match_id: string): Promise<Schemas["View"]> {
  const params = { path: { match_id } };
  const stream = ok(await api.GET("/api/v1/matches/{match_id}/events", { params, parseAs: "stream" }));
  let view = ok(await api.GET("/api/v1/matches/{match_id}", { params }));
  for await (const event of events<Schemas["MatchEvent"]>(stream)) {
    if (event.version > view.version) view = ok(await api.GET("/api/v1/matches/{match_id}", { params }));
    // The next hand may start with my turn again.
    while (view.legal[0]) {
      const body = { ply: view.ply, ...view.legal[0] };
      view = ok(await api.POST("/api/v1/matches/{match_id}/moves", { params, body }));
    }
    if (event.status === "finished") return view;
  }
  throw new Error("The match's stream closed early.");
}

async function namesUntilEnded(stream: ReadableStream<BufferSource>, match: string): Promise<string[]> {
  const names = new Set<string>();
  for await (const event of events<Schemas["AccountEvent"]>(stream)) {
    if (event.match === match) names.add(event.event);
    if (names.has("ended")) break;
  }
  return [...names];
}

const account = { username: "generated", password: "seven of coins" };
const refused = await api.POST("/api/v1/players", { body: { ...account, password: "short" } });
ok(await api.POST("/api/v1/players", { body: account }));
const { token } = ok(await api.POST("/api/v1/tokens", { body: account }));
api.use({ onRequest: ({ request }) => request.headers.set("Authorization", `Bearer ${token}`) });

const mine = ok(await api.GET("/api/v1/me/events", { parseAs: "stream" }));
const { id } = ok(await api.POST("/api/v1/matches", { body: { seats: ["me", "easy"] } }));
const [view, heard] = await Promise.all([play(id), namesUntilEnded(mine, id)]);
const record = ok(await api.GET("/api/v1/matches/{match_id}/record", { params: { path: { match_id: id } } }));

console.log(
  JSON.stringify({
    id,
    scores: view.scores,
    moves: record.hands.flatMap((hand) => hand.moves).length,
    heard,
    refused: refused.error?.field_errors?.map(({ field, code, params }) => [field, code, params]),
  }),
);
