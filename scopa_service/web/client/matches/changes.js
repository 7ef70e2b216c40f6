/**
 * Says whether matches differ from those last given to it. Drawing the same ones again would take away the
 * focus, and the further pages of a list.
 */
export function news() {
  /** @type {string | undefined} */
  let drawn;
  return (/** @type {Summary[]} */ matches) => {
    const before = drawn;
    // Not by version, which also rises with each renewal of a seat.
    drawn = JSON.stringify(matches.map(({ id, status, ply, host, seats }) => [id, status, ply, host, seats]));
    return drawn !== before;
  };
}
