from tests.system.browser.visitor import await_turn, press


def test_a_first_visit_reaches_its_first_turn_in_one_tap_and_under_200_kb(visit, service):
    page = visit()
    press(page, "Play now")
    await_turn(page)
    loaded = page.evaluate("""() => ["navigation", "resource"]
        .flatMap(type => performance.getEntriesByType(type))
        .map(({ name, transferSize, decodedBodySize }) => [name, transferSize, decodedBodySize])""")
    names, sent, unpacked = zip(*loaded, strict=True)
    print(f"A first visit: {sum(sent) / 1000:.0f} KB in {len(names)} requests")
    assert all(name.startswith(f"{service.url}/") for name in names)
    assert 0 < sum(sent) < min(200_000, sum(unpacked))
