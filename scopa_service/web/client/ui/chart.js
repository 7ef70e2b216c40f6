import { h, svg } from "./dom.js";

/**
 * A line through evenly spaced values. It stretches to any width, while its labels stay text at text size.
 * @param {string} summary What it shows, for those who cannot see it.
 * @param {(number | null)[]} values
 * @param {{ticks: number[], label: (tick: number) => string, base?: number, dividers?: number[]}} axis
 *   `ticks` run from the bottom to the top; the line is filled towards `base`; `dividers` are indexes.
 */
export function lineChart(summary, values, { ticks, label, base = ticks[0], dividers = [] }) {
  const [low, high] = [ticks[0], ticks[ticks.length - 1]];
  const x = (/** @type {number} */ index) => (100 * index) / Math.max(values.length - 1, 1);
  const y = (/** @type {number} */ value) => (100 * (high - value)) / (high - low);
  const points = values.flatMap((value, index) => (value === null ? [] : [[x(index), y(value)]]));
  const line = `M${points.join("L")}`;
  const rules = [
    ...ticks.map((tick) => `M0,${y(tick)}H100`),
    ...dividers.map((index) => `M${x(index)},0V100`),
  ];
  const plot = h(
    "div",
    { class: "plot" },
    svg(
      "svg",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
      svg("path", { class: "rules", d: rules.join("") }),
      points.length > 0 && [
        svg("path", { class: "area", d: `${line}V${y(base)}H${points[0][0]}Z` }),
        svg("path", { class: "line", d: line }),
      ],
    ),
  );
  const labels = h(
    "div",
    { class: "ticks" },
    ticks.map((tick) => h("span", {}, label(tick))),
  );
  return {
    element: h("div", { class: "chart", role: "img", "aria-label": summary }, labels, plot),
    plot,
    /** Puts a marker on the line. @param {HTMLElement} marker @param {number} index */
    pin(marker, index) {
      marker.style.left = `${x(index)}%`;
      marker.style.setProperty("--top", `${y(values[index] ?? base)}%`);
      plot.append(marker);
    },
  };
}
