"""Whether cards are really drawn, judged by the pixels of a screenshot."""

# Given a PNG of the window in base64: the cards whose middle, clear of the badge, is all one colour.
BLANK_CARDS = """async png => {
    const bytes = Uint8Array.from(atob(png), letter => letter.charCodeAt(0));
    const image = await createImageBitmap(new Blob([bytes], { type: "image/png" }));
    const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
    pen.drawImage(image, 0, 0);
    return [...document.querySelectorAll(".hand .card, .table-cards .card, .far .back")].filter(card => {
        const { x, y, width, height } = card.getBoundingClientRect();
        const middle = [x + width * 0.3, y + height * 0.2, width * 0.4, height * 0.6];
        const { data } = pen.getImageData(...middle.map(length => length * devicePixelRatio));
        const greens = data.filter((_, index) => index % 4 === 1);
        return Math.max(...greens) - Math.min(...greens) < 40;
    }).map(card => card.dataset.card ?? "back");
}"""
