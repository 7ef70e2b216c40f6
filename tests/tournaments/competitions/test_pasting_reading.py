import random

import pytest

from tournaments.competitions.pasting.reading import read_pasted

pytestmark = pytest.mark.usefixtures("db")

TWO = ["Rossi", "Verdi"]
PAIRS = ["Rossi & Bianchi", "Verdi & Neri"]
ROWS = "Rossi\tBianchi\nVerdi\tNeri\n"
REAL = [
    *("7 Bello", "Marco 2", "007", "1/2", "=Gallo", "-x", "+39", "Pair 12", "4 Amici", "Rossi - Bianchi"),
    *("X", "No", "@sum", "A. Rossi", "Total Eclipse", "Pagano", "Campioni 2024-2025", "Rossi (Roma)", "2.0"),
    *("Rossi, Mario", "Team A", "Coppia 1", "1° Maggio", "Ke$ha", "D'Angelo", "Tel Aviv", "Page", "Sabato"),
    *("\U0001f468\u200d\U0001f469\u200d\U0001f467", "علی\u200cرضا", "李明"),
]

MEANT = [
    ("1.\u2060 \u2060Rossi\n2.\u2060 \u2060Verdi", TWO),
    ("\ufeff\u200eRos\xadsi\u200b\n\u2800\n\u200d\u202aVerdi\u202c\xa0", TWO),
    ("1.\tRossi", ["Rossi"]),
    ("1.\tRossi\n2. Verdi\n3.", TWO),
    ("1 Rossi\n2 Verdi\n3", TWO),
    ("1. 7 Bello\n2. 007\n3. 4 Amici", ["7 Bello", "007", "4 Amici"]),
    ("1\t7 Bello\n2\t007", ["7 Bello", "007"]),
    ("1\n2\n3", ["1", "2", "3"]),
    ("A. Rossi\nB. Verdi", ["A. Rossi", "B. Verdi"]),
    ("A. Rossi\nB. Rossi\nC. Neri", ["A. Rossi", "B. Rossi", "C. Neri"]),
    ("A.\tRossi\nB.\tVerdi", TWO),
    ("1. Ada\n2) Bea\n3 Rita\n4-Sara\n5° Tina\nn.6 Ugo", ["Ada", "Bea", "Rita", "Sara", "Tina", "Ugo"]),
    ("Rossi\tRSSMRA60A01H501U\nVerdi CF VRDGPP80A01F205X", TWO),
    ("Rossi\tVia Roma 3, Napoli\nVerdi - piazza Dante, 12", TWO),
    ("Piazza Mario 333 0000000\nCorso Ada 10 €", ["Piazza Mario", "Corso Ada"]),
    ("Piazza Mario\nCorso & Via", ["Piazza Mario", "Corso & Via"]),
    (ROWS + "Riva\t#N/D\nGallo\tda definire", [*PAIRS, "Riva", "Gallo"]),
    ("```\nRossi\nVerdi\n```", TWO),
    ("```Rossi\nVerdi```", TWO),
    ("a. Rossi\nb. Verdi", TWO),
    ("i.\tRossi\nii.\tVerdi", TWO),
    ("o\tRossi\no\tVerdi", TWO),
    ("[12/03/26, 18:02] Ada: 1. Rossi\n2. Verdi", TWO),
    ("*Chi viene stasera?*\n1. Rossi\n2. Verdi\n3. ___", TWO),
    ("1\tRossi\tBianchi\n3\t\t", PAIRS[:1]),
    ("Coppia 1\tRossi\tBianchi\nCoppia 2\tVerdi\tNeri", PAIRS),
    ("Coppia 1: Rossi & Bianchi\nCoppia 2: Verdi & Neri", PAIRS),
    ("Rossi\t\tBianchi\nVerdi\tNeri", PAIRS),
    ("Rossi\tBianchi\t333 0000000", PAIRS[:1]),
    ("Rossi\tBianchi\t333 0000000\nI Lupi\t333 0000001", [PAIRS[0], "I Lupi"]),
    ("Rossi\tBianchi\tPagato\nVerdi\tNeri\tNon pagato\n3\t\t", PAIRS),
    ("Rossi 333 0000000 arriva tardi\nVerdi - 10,00", TWO),
    ("A\tX\nB\tY", ["A & X", "B & Y"]),
    ("Rossi\tx\nVerdi\t", TWO),
    ("Marco 2 333 0000000\nPair 12 - 06 1234567", ["Marco 2", "Pair 12"]),
    ("Rossi (333 0000000) - Bianchi (b@example.org)", ["Rossi - Bianchi"]),
    ("Rossi, Bianchi, 333 0000000, 10 €", ["Rossi, Bianchi"]),
    ("Nome;Compagno;Tel\nRossi;Bianchi;3330000000\nVerdi;Neri;", PAIRS),
    ('"Rossi","Bianchi","10,00"\n"Verdi","Neri","10,00"', PAIRS),
    ("| Player | Partner |\n|---|---|\n| Rossi | Bianchi |\n| Verdi | Neri |", PAIRS),
    ("Rossi    Bianchi\nVerdi    Neri", PAIRS),
    ("Torneo di Natale\n" + ROWS, PAIRS),
    ("Iscritti:\nRossi\nVerdi\nTotale: 2", TWO),
    ("Name\nRossi\nName\nVerdi\n2 players", TWO),
    ("I Lupi\n" + ROWS, ["I Lupi", *PAIRS]),
    ("Player 1\tPlayer 2\nPlayer 3\tPlayer 4", ["Player 1 & Player 2", "Player 3 & Player 4"]),
    ("Nome\tCognome\tCircolo\nMario\tRossi\tRoma", ["Mario Rossi"]),
    ("Cognome 1\tNome 1\tCognome 2\tNome 2\nRossi\tAda\tNeri\tBea", ["Rossi Ada & Neri Bea"]),
    ("First name\tLast name\tPartner\nAda\tRossi\tBea Neri", ["Ada Rossi & Bea Neri"]),
    ("Cognome\tCompagno\n" + ROWS, PAIRS),
    ("Nome e cognome\tNote\nAda Rossi\tarriva tardi", ["Ada Rossi"]),
    ("Team name\tE-mail\nI Lupi\tlupi@example.org", ["I Lupi"]),
    ("Coppia\t\tQuota\nRossi\tBianchi\t10", PAIRS[:1]),
    ("Giocatore\tCompagno\tAllergie\nRossi\tBianchi\tnoci", PAIRS[:1]),
]

REFUSED = [
    ("Rossi\tBianchi\nVerdi\tNeri\nbianchi\tROSSI", 3, "repeated"),
    ("Rossi e Bianchi\nBianchi-Rossi", 2, "repeated"),
    ('"Two\nlines"\tAda\n\n' + "x" * 101, 4, "too_long"),
    ("Mario\tRossi\tAda\tNeri", 1, "unclear_columns"),
    ("Rossi\tRoma\nVerdi\tRoma\nNeri\tRoma", 1, "unclear_columns"),
    ("Nome\tAllergie\nRossi\tnoci", 2, "unclear_columns"),
    ("Squadra\tCapitano\nI Lupi\tRossi", 2, "unclear_columns"),
    ("Rossi\t333 0000000\nVerdi\t333 0000001\nGallo\tCosta", 3, "unclear_columns"),
    (ROWS + "Conti\t10", 3, "unclear_columns"),
    ("1\tRossi\t4\tGallo\n2\tVerdi\t5\tNeri", 1, "unclear_columns"),
    ("Rossi e Bianchi\tGallo e Costa", 1, "unclear_columns"),
    ("Rossi\nVerdi\nGIRONE B\nNeri", 3, "unclear_line"),
    ("Rossi\nVerdi\nRoma, 12 marzo 2026", 3, "unclear_line"),
    ("Rossi\nVerdi\nIl segretario", 3, "unclear_line"),
    ("1. Rossi\n2. ~Franco~", 2, "unclear_line"),
    ("1. Mario 2. Gino 3. Anna", 1, "unclear_line"),
    ("Stasera\n- Rossi\n- Verdi", 1, "unclear_line"),
    ("Rossi\n\x1b[32mVerdi", 2, "invisible_characters"),
    ("Rossi\n333 0000000", 2, "no_name"),
    ("1\tRossi\ta@example.org\n2\t\tb@example.org", 2, "no_name"),
    ("1. Rossi\n2. Verdi\nChi viene si aggiunga", 3, "unclear_line"),
    ("Rossi\nVerdi\nRiserve:\nNeri", 3, "unclear_line"),
    ("Rossi\nVerdi\nNome\nNeri", 1, "unclear_line"),
    ("Coppa del Bar Sport\n" + ROWS, 1, "unclear_line"),
    ("Chi\tSquillo\nRossi\t333 0000000\nVerdi\t333 0000001", 1, "unclear_line"),
]


def names(text, **options):
    reading = read_pasted(text, **options)
    assert reading.faults == [], text
    return [each.name for each in reading.names]


def fault(text, **options):
    return next(((each.line, each.code) for each in read_pasted(text, **options).faults), None)


def test_a_list_gives_the_names_that_its_author_meant():
    assert [(text, names(text)) for text, _ in MEANT] == MEANT


def test_a_doubtful_list_has_a_fault_on_the_line_at_fault():
    assert [(text, *(fault(text) or ())) for text, *_ in REFUSED] == REFUSED


def test_real_names_survive_alone_together_and_numbered():
    assert [name for each in REAL for name in names(each)] == REAL
    chance = random.Random(1)
    for _ in range(100):
        some = chance.sample(REAL, chance.randint(2, 12))
        assert names("\n".join(some)) == some
        assert names("\n".join(f"{number}. {name}" for number, name in enumerate(some, 1))) == some


MARKERS = ["", "{}. ", "{}.", "{})\t", "({}) ", "{} - ", "{}\t", "{} ", "#{} ", "{}° ", "{}\ufe0f\u20e3 "]
MARKERS += ["- ", "-", "* ", "•\t", "\uf0b7\t", "\u2060• \u2060", "🃏 ", "- [x] "]
DETAILS = ["", "333 0000000", "+39 333 000 0000", "tel. 06/1234567", "(020) 7946-0000", "3330000000"]
DETAILS += ["a.b+c@example.org", "€ 10,00", "10 euro", "£5", "✅", "✔️", "pagato", "ok"]
PEOPLE = ["Rossi", "Anna Maria", "De Luca", "Niccolò", "D'Amico", "Marco 2", "Pagani", "O'Neil", "Li", "Zoë"]


def test_numbering_and_details_change_no_name():
    chance = random.Random(2)
    for _ in range(400):
        people = chance.sample(PEOPLE, 8)
        meant = list(zip(people[::2], people[1::2], strict=True))
        marker, gap = chance.choice(MARKERS), chance.choice(["\t", " ", " - ", ", "])
        between = chance.choice(["\t", " & "])
        lines = [
            marker.format(number) + between.join(pair) + (detail and gap + detail)
            for number, (pair, detail) in enumerate(zip(meant, chance.sample(DETAILS, 4), strict=True), 1)
        ]
        assert names(chance.choice(["\n", "\r\n", "\n\n"]).join(lines)) == [
            " & ".join(pair) for pair in meant
        ]


@pytest.mark.parametrize("header", [False, True])
@pytest.mark.parametrize(
    "heading", ["N.\tGiocatore 1\tGiocatore 2\tTelefono\tPagato", "#\tName\tPartner's name\tPhone\tPaid?"]
)
def test_a_sheet_is_read_without_its_title_headers_and_totals(heading, header):
    rows = ["Al Bar Sport\t\t", "12 marzo", "", heading, "1\tRossi\tBianchi\t333 0000000\tsì", heading]
    rows += ["2\tVerdi\tNeri\tnessuno\tno", "3\t\t\t\tFALSE", "\tTotale\t\t\t2"]

    reading = read_pasted("\n".join(rows), header=header)

    assert names("\n".join(rows), header=header) == PAIRS
    assert reading.columns == [[2], [3]]
    assert [row.left_out for row in reading.rows[1:]] == [
        "title",
        "header",
        "",
        "header",
        "",
        "empty",
        "total",
    ]


def test_a_header_in_unknown_words_is_left_out_when_one_is_announced():
    assert names("Uno\tDue\nRossi\tBianchi\nUno\tDue\nVerdi\tNeri", header=True) == PAIRS
    assert names("Da Gino\nChi\tSquillo\nRossi\t333 0000000\nVerdi\t333 0000001", header=True) == TWO
    assert names("Da Gino\n" + ROWS, header=True) == PAIRS


def test_chosen_lines_and_columns_overrule_every_guess():
    assert names("Totale\nRossi\nNome", lines=[1, 3]) == ["Totale", "Nome"]
    assert names("Rossi\tAda\tNeri\tBea\tRoma", columns=[[2, 1], [4, 3]]) == ["Ada Rossi & Bea Neri"]


def test_where_pairs_play_people_are_asked_about_and_teams_are_not():
    assert fault("Rossi & Neri\nAda Verdi\nBea Gallo", pairs=True) == (2, "single_name")
    assert fault(ROWS + "Gallo\t", pairs=True) == (3, "single_name")
    for teams in (["I Lupi", "Gli Assi", "Settebello"], ["A", "B"], ["Pair 1", "Pair 2"], [*PAIRS, "Falchi"]):
        assert names("\n".join(teams), pairs=True) == teams
    assert names("Rossi\nVerdi", pairs=True, singles="keep") == TWO
    assert names("Rossi\nVerdi & Neri\nBianchi", pairs=True, singles="pair") == PAIRS
    assert fault("Rossi\nBianchi\nBianchi e Rossi", pairs=True, singles="pair") == (3, "repeated")
