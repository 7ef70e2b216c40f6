"""Whether every word on a screen can be read."""

import re
from functools import cache

from tests.support.service import ROOT

# The size of text that the browser is set to: the usual one, and twice that.
TEXT_SIZES = (16, 32)
OUR_WORDS = " ".join(
    {
        word
        for strings in (ROOT / "scopa_service/web/client").glob("*/*strings.js")
        for word in re.findall(r"[^\W\d_]+", strings.read_text("utf-8"))
    }
)
# A name that someone typed may be broken or shortened, so only our own words are held to that.
FAULTS = r"""ours => {
    ours = new Set(ours.split(" "));
    const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.getElementById("app");
    const faults = new Set(), words = [];
    const outside = (a, b) => a.left < b.left - 1 || a.right > b.right + 1;
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    for (let node; (node = walker.nextNode()); ) {
        const parent = node.parentElement, around = [];
        if (parent.closest("svg, .card, .plot, .toast") || !parent.checkVisibility()) continue;
        for (let each = parent; each !== root.parentElement; each = each.parentElement)
            around.push({ each, style: getComputedStyle(each), box: each.getBoundingClientRect() });
        if (around.some(({ style }) => style.clipPath !== "none")) continue;
        const place = around.slice(0, 3).map(({ each }) => each.classList[0] ?? each.localName).join(" < ");
        const layer = around.find(({ style }) =>
            /fixed|sticky/.test(style.position) || style.overflowY === "auto")?.each;
        const control = parent.closest("a, button, label, th, td");
        for (const { 0: text, index } of node.data.matchAll(/[\p{L}\p{N}-]+/gu)) {
            const range = new Range();
            range.setStart(node, index);
            range.setEnd(node, index + text.length);
            // A word that ends in an ellipsis is given twice on its line.
            const pieces = [...range.getClientRects()].filter(({ width, top }, at, all) =>
                width && !(all[at - 1]?.width && all[at - 1].top === top));
            const isOurs = (ours.has(text) || /^\d+$/.test(text)) && !parent.closest("code");
            const note = fault => faults.add(`"${text}" ${fault}, in ${place}`);
            if (isOurs && pieces.length > 1) note("is broken");
            for (const piece of pieces) {
                const { left, right } = piece, margin = piece.height / 4;
                const [top, bottom] = [piece.top + margin, piece.bottom - margin];
                let scrolls = false, shown = true;
                for (const { each, style, box } of around) {
                    if (scrolls ||= each.matches(".scrolls")) break;
                    const clips = /hidden|clip/.test(style.overflowY);
                    const framed = style.backgroundColor !== "rgba(0, 0, 0, 0)" || each.matches("th, td");
                    if (clips && (outside(piece, box) || top < box.top || bottom > box.bottom)) {
                        if (isOurs || style.textOverflow !== "ellipsis") note("is cut off");
                        shown = false;
                    } else if (framed && outside(piece, box)) note("spills out");
                    if (!shown || /absolute|fixed/.test(style.position)) break;
                }
                if (!shown) continue;
                if (!scrolls && outside(piece, { left: 0, right: innerWidth })) note("is off the screen");
                for (const other of words) {
                    const apart = Math.max(left - other.right, other.left - right);
                    const level = other.layer === layer && top < other.bottom && other.top < bottom;
                    if (level && apart < (other.control === control ? -1 : 2))
                        note(`runs into "${other.text}"`);
                }
                words.push({ text, left, right, top, bottom, layer, control });
            }
        }
    }
    for (const each of [document.documentElement, root])
        if (each.scrollWidth > each.clientWidth) faults.add(`${each.localName} scrolls sideways`);
    return [...faults];
}"""
DRAWN_AT = """async size => {
    do await new Promise(requestAnimationFrame); while (getComputedStyle(document.body).fontSize !== size);
    await new Promise(requestAnimationFrame);
}"""


@cache
def devtools(page):
    return page.context.new_cdp_session(page)


def set_text_size(page, size):
    """As the browser's settings do, so that media queries see it too."""
    devtools(page).send("Page.setFontSizes", {"fontSizes": {"standard": size}})
    page.evaluate(DRAWN_AT, f"{size}px")


def illegible(page):
    return page.evaluate(FAULTS, OUR_WORDS)
