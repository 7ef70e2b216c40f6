// A match as one line of steps. A step is a position with the move about to be made, or a hand's end.

import { get } from "../api/http.js";
import { range } from "../ui/dom.js";

/** @typedef {{hand: Api.HandReplay, index: number, frame: Api.Frame, play: Api.Play | null, scene: Scene}} Step */

export class Timeline {
  /** @type {Map<number, Promise<Api.HandReplay>>} */
  #hands = new Map();

  /** @param {Api.Replay} outline @param {number | null} seat Whose cards alone are shown; null for all. */
  constructor(outline, seat) {
    this.path = `/matches/${outline.id}/replay`;
    this.seat = seat;
    this.query = seat === null ? "" : `?seat=${seat}`;
    this.places = outline.hands.flatMap(({ number, moves }) =>
      range(moves + 1).map((index) => ({ number, index })),
    );
  }

  /**
   * The step at a hand's move, counted from 0; or the nearest in that hand; or the first.
   * @param {number} number @param {number} index
   */
  find(number, index) {
    const first = this.places.findIndex((place) => place.number === number);
    const length = this.places.filter((place) => place.number === number).length;
    return first < 0 ? 0 : first + Math.max(0, Math.min(Math.floor(index) || 0, length - 1));
  }

  /** @param {number} position @returns {Promise<Step>} */
  async step(position) {
    const { number, index } = this.places[position];
    const hand = await this.#hand(number);
    const frame = hand.frames[index];
    const play = hand.frames[index + 1]?.move ?? null;
    const scores = play ? hand.scores_before : hand.scores_after;
    return { hand, index, frame, play, scene: { ...frame, number, dealer: hand.dealer, log: [], scores } };
  }

  /** @param {number} number */
  #hand(number) {
    const hand = this.#hands.get(number) ?? get(`${this.path}/${number}${this.query}`);
    this.#hands.set(number, hand);
    hand.catch(() => this.#hands.delete(number));
    return hand;
  }
}
