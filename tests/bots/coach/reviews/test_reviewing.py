import time
from contextlib import suppress
from datetime import timedelta

import pytest
from django.utils import timezone

from bots.coach.reviews import analysis, tasks
from bots.coach.reviews.models import HandReview
from games.accounts.models import Player
from games.core import broker
from games.play import records
from scopa_service.celery import app
from tests.games.records.making import make_record
from tests.games.replays.documented import assert_documented
from tests.games.replays.storing import store
from tests.support.askers import ELSEWHERE, FLOOD, calling_from, fresh_rota  # noqa: F401
from tests.support.callers import Caller, problem
from tests.support.waiting import eventually

SHORT = make_record(stop_at=4)
NOTHING = {"reviewer": None, "moves": [], "chances": [[0.5, 0.5]]}


def settled(caller, match):
    def review():
        reply = caller.ok("GET", f"{match}/review")
        return reply["status"] not in ("queued", "running") and reply

    return eventually(review, seconds=240)


def make_due():
    HandReview.objects.exclude(due_at=None).update(due_at=timezone.now() - timedelta(seconds=1))


def test_a_worker_reviews_the_finished_hands_of_a_match_in_progress_and_never_the_current_one(
    small_reviews, worker, ada
):
    record = make_record(stop_at=40, target=21)
    match = store(record, ada, "easy", finished=False)
    assert problem(ada.get(f"{match}/review")) == (404, "no_review")

    assert not ada.ok("GET", f"{match}/replay")["has_review"]

    assert ada.post(f"{match}/review").status_code == 202
    assert ada.ok("GET", f"{match}/replay")["has_review"]
    review = settled(ada, match)

    assert (review["status"], review["progress"]) == ("done", {"done": 36, "total": 36})
    assert not review["complete"]
    [hand] = review["hands"]
    assert max(move["ply"] for move in hand["moves"]) < 36
    assert sum(seat["moves"] for seat in review["seats"]) == len(hand["moves"])
    mine, theirs = record["hands"][0]["points"]
    assert review["sides"][0]["luck"] + review["sides"][0]["play"] == pytest.approx(mine - theirs)
    again = ada.post(f"{match}/review")
    assert (again.status_code, again.json()) == (200, review)

    ada.ok("POST", f"{match}/resign")
    stale = ada.ok("GET", f"{match}/review")
    assert (stale["status"], stale["complete"]) == ("partial", False)
    assert_documented(ada.ok("POST", f"{match}/review"), "Review")
    whole = settled(ada, match)
    assert (whole["status"], whole["hands"][0], whole["sides"]) == ("done", hand, review["sides"])
    assert whole["complete"]
    assert (len(whole["hands"][1]["chances"]), whole["hands"][1]["sides"]) == (5, None)
    assert_documented(whole, "Review")
    assert list(HandReview.objects.values_list("attempts", flat=True)) == [1, 1]


def test_there_is_nothing_to_review_during_the_first_hand(ada):
    assert problem(ada.post(f"{store(SHORT, ada, finished=False)}/review")) == (409, "hand_not_finished")
    assert not HandReview.objects.exists()


def test_a_match_from_another_source_is_reviewed_and_a_lost_task_is_swept_up(worker, anyone, monkeypatch):
    monkeypatch.setattr(records, "SOURCES", [lambda match_id: records.Recorded("finished", SHORT)])
    with monkeypatch.context() as outage:
        outage.setattr(broker, "enqueue", lambda *task: False)
        assert anyone.ok("POST", "/matches/elsewhere/review")["status"] == "queued"
    tasks.sweep.delay()
    assert settled(anyone, "/matches/elsewhere")["status"] == "done"


def test_a_review_says_when_to_ask_again_and_is_sent_only_if_it_has_changed(ada, monkeypatch):
    path = f"{store(SHORT, ada)}/review"
    asked = ada.post(path)
    assert (asked.status_code, asked["Retry-After"]) == (202, "1")
    queued = {"If-None-Match": ada.get(path)["ETag"]}
    same = ada.get(path, headers=queued)
    assert (same.status_code, same.content, same["Retry-After"]) == (304, b"", "1")

    monkeypatch.setattr(analysis, "review_hand", lambda *_: NOTHING)
    tasks.review_hand()
    done = ada.get(path, headers=queued)
    assert (done.json()["status"], done.get("Retry-After")) == ("done", None)
    assert ada.get(path, headers={"If-None-Match": f"W/{done['ETag']}"}).status_code == 304


def test_reviews_have_a_queue_of_their_own():
    assert app.amqp.router.route({}, tasks.review_hand.name)["queue"].name == "reviews"


def test_progress_shows_while_a_hand_is_reviewed_and_a_second_worker_leaves_it_alone(ada, monkeypatch):
    match, seen = store(SHORT, ada), []

    def review_hand(hand, on_progress, draft):
        on_progress(3)
        tasks.review_hand()
        seen.append(ada.ok("GET", f"{match}/review"))
        return NOTHING

    monkeypatch.setattr(analysis, "review_hand", review_hand)
    monkeypatch.setattr(tasks, "REPORT_SECONDS", 0)
    ada.ok("POST", f"{match}/review")
    tasks.review_hand()
    assert [(each["status"], each["progress"]) for each in seen] == [("running", {"done": 3, "total": 4})]


@pytest.mark.parametrize("crash", [RuntimeError, SystemExit], ids=["an error", "a killed worker"])
def test_a_review_that_keeps_crashing_is_marked_failed_and_can_be_asked_for_again(ada, monkeypatch, crash):
    match, tries = store(SHORT, ada), []

    def review_hand(hand, on_progress, draft):
        tries.append(hand.number)
        raise crash

    monkeypatch.setattr(analysis, "review_hand", review_hand)
    ada.ok("POST", f"{match}/review")
    for _ in range(5):
        with suppress(SystemExit):
            tasks.review_hand()
        make_due()
    assert (len(tries), ada.ok("GET", f"{match}/review")["status"]) == (3, "failed")
    failed = ada.get(f"{match}/review")
    assert (failed.json()["complete"], failed.get("Retry-After")) == (False, None)

    monkeypatch.setattr(analysis, "review_hand", lambda *_: NOTHING)
    assert ada.ok("POST", f"{match}/review")["status"] == "queued"
    tasks.review_hand()
    assert ada.ok("GET", f"{match}/review")["status"] == "done"


def test_new_reviews_are_rate_limited_and_asking_again_is_free(db, settings):
    ada, matches = Caller.guest(), [store(SHORT) for _ in range(11)]
    settings.THROTTLE = True
    assert {ada.post(f"{match}/review").status_code for match in matches[:10] * 2} == {202}
    assert problem(ada.post(f"{matches[10]}/review")) == (429, "rate_limited")
    assert HandReview.objects.count() == 10


def test_a_full_queue_refuses_at_once(ada, monkeypatch):
    monkeypatch.setattr(tasks, "MAX_WAITING_HANDS", 1)
    ada.ok("POST", f"{store(SHORT)}/review")
    assert problem(ada.post(f"{store(SHORT)}/review")) == (429, "rate_limited")


def test_a_flood_of_reviews_is_bounded_and_neither_shuts_out_nor_delays_another(bea, monkeypatch):
    monkeypatch.setattr(tasks, "MAX_WAITING_HANDS", 2)
    monkeypatch.setattr(analysis, "review_hand", lambda *_: NOTHING)
    with calling_from(FLOOD):
        for _ in range(6):
            Caller.guest().ok("POST", f"{store(SHORT)}/review")
    tasks.review_hand()
    with calling_from(ELSEWHERE):
        mine = [f"{store(SHORT)}/review" for _ in range(2)]
        bea.ok("POST", mine[0])
        tasks.review_hand()
        assert bea.ok("GET", mine[0])["status"] == "done"
        bea.ok("POST", mine[1])

    assert (tasks.REVIEWS.due().count(), HandReview.objects.filter(status="failed").count()) == (4, 2)
    assert not HandReview.objects.filter(due_at=None).exclude(asker="").exists()


def test_a_hand_gives_way_to_another_asker_and_ends_as_if_it_had_not(small_reviews, ada, bea, monkeypatch):
    monkeypatch.setattr(tasks, "REPORT_SECONDS", 0)
    paths = [f"{store(SHORT)}/review" for _ in range(3)]
    ada.ok("POST", paths[0])
    tasks.review_hand()
    ada.ok("POST", paths[1]), bea.ok("POST", paths[2])
    judged, review_move = [], analysis.review_move
    monkeypatch.setattr(analysis, "review_move", lambda turn: judged.append(turn.ply) or review_move(turn))

    tasks.review_hand()
    begun = bea.ok("GET", paths[2])
    assert (begun["status"], begun["progress"]["done"]) == ("running", 1)
    while tasks.REVIEWS.due().exists():
        tasks.review_hand()

    alone, *shared = HandReview.objects.order_by("id").values("status", "result", "draft", "attempts")
    assert (shared, sorted(judged)) == ([alone] * 2, [0, 0, 1, 1, 2, 2, 3, 3])


def test_a_worker_passes_over_the_calls_that_came_before_its_own(ada, monkeypatch):
    monkeypatch.setattr(analysis, "review_hand", lambda *_: NOTHING)
    monkeypatch.setattr(tasks, "_called_at", 0)
    for _ in range(3):
        ada.ok("POST", f"{store(SHORT)}/review")

    def left_after(sent_at):
        tasks.review_hand.push_request(sent_at=sent_at)
        tasks.review_hand.run()
        tasks.review_hand.pop_request()
        return tasks.REVIEWS.due().count()

    early = time.time() - 1
    assert [left_after(early), left_after(early), left_after(time.time())] == [2, 2, 1]


def test_staff_can_see_reviews_in_the_admin(ada, staff, client):
    ada.ok("POST", f"{store(SHORT)}/review")
    client.force_login(Player.objects.get(id=staff.id))
    review = HandReview.objects.get()
    for page in ("", f"{review.id}/change/"):
        assert review.match_id in client.get(f"/admin/reviews/handreview/{page}").text
