"""Subscriptions, and what becomes of a request."""

import hmac
import time
from base64 import b64encode
from concurrent.futures import wait
from email.utils import formatdate

import pytest
from cryptography.exceptions import InvalidSignature, InvalidTag
from cryptography.hazmat.primitives.asymmetric import ec
from django.core.exceptions import ImproperlyConfigured
from django.utils import timezone
from standardwebhooks import WebhookVerificationError

from games.accounts.tasks import clean_up
from games.notifications import courier, occasions, sending, signing, subscriptions
from games.notifications.models import Delivery, Pause, PushKey, Subscription
from scopa_service.settings import notifications as configuration
from tests.games.lobby.test_leaving import later
from tests.games.lobby.test_tables import act
from tests.games.notifications import receiver as checks
from tests.games.notifications.receiver import GATEWAY, Receiver
from tests.games.notifications.sweeping import challenge, deliver
from tests.games.play.test_races import race
from tests.support.askers import ELSEWHERE, FLOOD, calling_from, fresh_rota  # noqa: F401
from tests.support.callers import PASSWORD, Caller, problem
from tests.support.service import environment, free_port
from tests.support.waiting import eventually

SUBSCRIPTION = "/me/notifications/subscription"
HOUR = 3600


def log_in(caller):
    return Caller(
        token=Caller().ok("POST", "/tokens", {"username": caller.name, "password": PASSWORD})["token"]
    )


def test_no_test_can_reach_a_real_push_service(tmp_path):
    assert subscriptions.listed() == []
    assert environment(tmp_path)["SCOPA_PUSH_SERVICES"] == "off"


@pytest.mark.parametrize(
    "endpoint",
    [
        "https://fcm.googleapis.com/fcm/send/dQw4:APA91b-_x",
        "https://jmt17.google.com/fcm/send/dQw4:APA91b-_x",
        "https://updates.push.services.mozilla.com/wpush/v2/gAAAAAB=",
        "https://web.push.apple.com/QOsBq",
        "https://wns2-par02p.notify.windows.com/w/?token=BQYAAA%2b%2f",
    ],
)
def test_the_browsers_services_are_known(endpoint):
    assert subscriptions.service_of(endpoint, subscriptions.BROWSERS_SERVICES)


@pytest.mark.parametrize(
    "endpoint",
    [
        "http://fcm.googleapis.com/x",
        "https://fcm.googleapis.com:8443/x",
        "https://fcm.googleapis.com.evil.example/x",
        "https://evil-fcm.googleapis.com/x",
        "https://fcmxgoogleapis.com/x",
        "https://other.fcm.googleapis.com/x",
        "https://fcm.googleapis.com./x",
        "https://fcm.googleapis.com@evil.example/x",
        "https://fcm.googleapis.com:443@evil.example/x",
        "https://user@fcm.googleapis.com/x",
        "https://evil.example\\@fcm.googleapis.com/x",
        "https://fcm.googleapis.com\\.evil.example/x",
        "https://evil.example#.push.apple.com/x",
        "https://evil.example?.push.apple.com/x",
        "https://evil.example/.push.apple.com/x",
        "https://evil.example%2f.push.apple.com/x",
        "https://evilpush.apple.com/x",
        "https://push.apple.com/x",
        "https://.push.apple.com/x",
        "https://ｆcm.googleapis.com/x",
        "https://fcm.googleapis.com/x\r\nHost: evil.example",
        "https://fcm.googleapis.com/x\n",
        "//fcm.googleapis.com/x",
        "https://127.0.0.1/x",
        "",
    ],
)
def test_an_endpoint_that_only_resembles_one_is_not(endpoint):
    assert subscriptions.service_of(endpoint, subscriptions.BROWSERS_SERVICES) is None


def test_the_operator_lists_hosts_with_their_scheme_and_port(monkeypatch):
    monkeypatch.setenv("SCOPA_PUSH_HOSTS", "Push.example:443, *.club.example:8443 http://127.0.0.1:81/")
    listed = configuration.push_hosts()

    good = ["https://push.example/a", "https://a.club.example:8443/a", "http://127.0.0.1:81/a"]
    bad = ["http://push.example/a", "https://a.club.example/a", "http://127.0.0.1:811/a"]
    assert [subscriptions.service_of(endpoint, listed) for endpoint in good + bad] == [
        *listed,
        None,
        None,
        None,
    ]


@pytest.mark.parametrize(
    ("variables", "named"),
    [
        ({"SCOPA_PUSH_HOSTS": "*"}, "SCOPA_PUSH_HOSTS"),
        ({"SCOPA_PUSH_HOSTS": "https://push.example/path"}, "SCOPA_PUSH_HOSTS"),
        ({"SCOPA_WEBHOOK_URL": "gateway.example"}, "SCOPA_WEBHOOK_URL must"),
        ({"SCOPA_WEBHOOK_URL": "https://gateway.example/in"}, "needs SCOPA_WEBHOOK_SECRET"),
        ({"SCOPA_WEBHOOK_SECRET": "short"}, "SCOPA_WEBHOOK_SECRET must"),
        ({"SCOPA_WEBHOOK_SECRET": "whsec_" + "not-base64" * 4}, "in base64 after whsec_"),
        ({"SCOPA_WEBHOOK_SECRET": "whsec_" + "A" * 33}, "in base64 after whsec_"),
        ({"SCOPA_WEBHOOK_SECRET": "whsec_" + "A" * 28}, "24 bytes or more"),
    ],
)
def test_a_bad_setting_is_named(monkeypatch, variables, named):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)

    with pytest.raises(ImproperlyConfigured, match=named):
        (configuration.push_hosts(), configuration.webhook())


def test_the_receiver_opens_the_example_of_rfc_8291():
    key = ec.derive_private_key(
        int.from_bytes(checks.decoded("q1dXpw3UpT5VOmu_cf_v6ih07Aems3njxI-JWgLcM94")), checks.CURVE
    )
    body = checks.decoded(
        "DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS6TlzAC8wEqKK"
        "6PBru3jl7A_yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgSxsj_Qulcy4a-fN"
    )

    assert (
        checks.decrypt(body, key, checks.decoded("BTBZMqHH6r4Tts7J_aSIgg"))
        == b"When I grow up, I want to be a watermelon"
    )


def test_each_device_gets_a_push_that_only_it_can_open_and_the_gateway_learns_whom_to_wake(
    ada, receiver, gateway
):
    bea = Caller.registered()
    laptop, tablet, phone = (
        receiver.subscribe(bea),
        receiver.subscribe(log_in(bea), language="it"),
        log_in(bea),
    )
    phone.ok("PUT", SUBSCRIPTION, {"address": "apns:740f", "language": "it"})
    view = challenge(ada, bea)

    deliver()

    [message], [english], [italian] = gateway, receiver.got[laptop], receiver.got[tablet]
    [token] = [each["id"] for each in phone.ok("GET", "/tokens")["results"] if each["current"]]
    assert message.pop("devices") == [{"id": token, "address": "apns:740f", "language": "it"}]
    assert (english, italian) == (message | {"language": "en"}, message | {"language": "it"})
    [(headers, body)], (key, auth, server_key) = receiver.requests[laptop], receiver.browsers[tablet]
    assert view["id"] not in f"{headers}{body}"
    with pytest.raises(InvalidTag):
        checks.decrypt(body, key, auth)
    forged = headers["Authorization"].replace(".", ".e30", 1)
    with pytest.raises(InvalidSignature):
        checks.check_vapid(forged, server_key, receiver.url)
    with pytest.raises(WebhookVerificationError):
        checks.check_webhook(*receiver.requests[GATEWAY][0], secret="whsec_" + "A" * 32)


@pytest.mark.parametrize("secret", [checks.SECRET, checks.SECRET.rstrip("="), "whsec_" + "+/" * 16])
def test_the_standard_library_verifies_a_request_with_the_operators_secret(settings, monkeypatch, secret):
    monkeypatch.setenv("SCOPA_WEBHOOK_URL", "http://127.0.0.1/")
    monkeypatch.setenv("SCOPA_WEBHOOK_SECRET", secret)
    settings.WEBHOOK_URL, settings.WEBHOOK_SECRET = configuration.webhook()

    request = signing.webhook_request({"id": "one"})

    assert checks.check_webhook(request.headers, request.content, secret) == {"id": "one"}


def test_any_other_secret_is_its_own_key_as_the_first_gateways_expect(settings):
    settings.WEBHOOK_URL, settings.WEBHOOK_SECRET = "http://127.0.0.1/", "a" * 32

    request = signing.webhook_request({"id": "one"})

    signed = f"one.{request.headers['Webhook-Timestamp']}.".encode() + request.content
    expected = b64encode(hmac.digest(b"a" * 32, signed, "sha256")).decode()
    assert request.headers["Webhook-Signature"] == f"v1,{expected}"


def test_no_push_has_a_topic_by_which_another_could_replace_it(bea, receiver):
    browser = receiver.subscribe(bea)
    matches = {challenge(Caller.guest(), bea)["id"] for _ in range(5)}

    deliver()

    assert {message["match"] for message in receiver.got[browser]} == matches
    assert not any("Topic" in headers for headers, _ in receiver.requests[browser])


def test_the_key_is_made_once(ada, bea, receiver):
    assert len({caller.ok("GET", "/me/notifications")["push_key"] for caller in (ada, bea)}) == 1
    assert PushKey.objects.count() == 1


def test_a_host_that_is_not_listed_is_refused_and_one_that_is_no_longer_listed_gets_nothing(
    ada, bea, receiver, settings
):
    browser = receiver.subscribe(bea)
    receiver.answers[browser] = 503
    challenge(ada, bea)
    deliver()
    settings.PUSH_HOSTS = []
    challenge(Caller.guest(), bea)

    deliver(15)

    assert receiver.asked[browser] == 1
    assert problem(ada.request("PUT", SUBSCRIPTION, receiver.new_browser("")[1])) == (
        422,
        "unknown_push_service",
    )
    assert problem(ada.request("PUT", SUBSCRIPTION, {"address": "apns:740f"})) == (422, "no_gateway")
    assert ada.ok("GET", "/me/notifications")["push_key"] is None


@pytest.mark.parametrize(
    ("change", "field"),
    [
        ({"keys": {"p256dh": checks.encoded(b"\4" + b"\1" * 64), "auth": "A" * 22}}, "p256dh"),
        ({"keys": {"p256dh": "è", "auth": "AAAA"}}, "auth"),
        ({"keys": None}, "keys"),
        ({"address": "apns:740f"}, "endpoint"),
        ({"language": "<b>"}, "language"),
    ],
)
def test_a_bad_subscription_is_refused_by_name(ada, receiver, change, field):
    reply = ada.request("PUT", SUBSCRIPTION, receiver.new_browser("")[1] | change)

    assert problem(reply) == (400, "invalid_request")
    assert field in reply.json()["detail"]
    assert not Subscription.objects.exists()


@pytest.mark.parametrize("path", ["/tokens/current", SUBSCRIPTION])
def test_a_subscription_ends_with_its_token_or_on_request(ada, receiver, path):
    bea = Caller.registered()
    ended, kept = receiver.subscribe(bea), receiver.subscribe(log_in(bea))
    bea.ok("DELETE", path)
    challenge(ada, bea)

    deliver()

    assert (receiver.asked[ended], receiver.asked[kept], Subscription.objects.count()) == (0, 1, 1)


def test_a_shared_browser_hears_only_of_whoever_subscribed_last(ada, bea, receiver):
    browser, subscription = receiver.new_browser(ada.ok("GET", "/me/notifications")["push_key"])
    for caller in (ada, bea, bea):
        caller.ok("PUT", SUBSCRIPTION, subscription)
    challenge(ada, bea), challenge(bea, ada)

    deliver()

    assert [message["player"] for message in receiver.got[browser]] == [bea.id]


def test_an_eleventh_device_takes_the_place_of_the_first(db, receiver):
    ada = Caller.registered()
    devices = [log_in(ada) for _ in range(11)]
    for device in devices:
        receiver.subscribe(device)

    assert [bool(each.ok("GET", "/me/notifications")["subscription"]) for each in devices] == [False] + [
        True
    ] * 10


@pytest.mark.parametrize(
    ("answer", "tries", "kept"),
    [
        (404, 1, False),
        (410, 1, False),
        (302, 1, True),
        (307, 1, True),
        (400, 1, True),
        *[(answer, 2, True) for answer in (406, 408, 429, 500, 502, 503, "hang up")],
    ],
)
def test_what_follows_each_answer(ada, bea, receiver, answer, tries, kept):
    browser = receiver.subscribe(bea)
    receiver.answers[browser] = answer
    challenge(ada, bea)
    deliver()
    receiver.answers.clear()

    deliver(20)

    assert receiver.asked == {browser: tries}
    assert (Subscription.objects.exists(), Delivery.objects.exists()) == (kept, False)


def test_a_message_is_tried_for_hours_under_one_id_and_then_given_up(ada, bea, receiver, gateway, caplog):
    receiver.answers[GATEWAY] = 500
    act(bea, challenge(ada, bea, turn_seconds=7 * 24 * HOUR), "accept")

    for hours in (0, 0.1, 0.2, 0.3, 1, 3, 8, 21):
        with later(hours=hours):
            deliver()
            if hours == 3:
                clean_up()

    assert (receiver.asked[GATEWAY], Delivery.objects.exists()) == (8, False)
    assert len({(headers["Webhook-Id"], body) for headers, body in receiver.requests[GATEWAY]}) == 1
    assert "failed 8 times" in caplog.text


def test_a_message_that_is_no_longer_worth_showing_is_not_tried_again(ada, bea, receiver, gateway):
    receiver.answers[GATEWAY] = 500
    challenge(ada, bea, turn_seconds=60)

    deliver(), deliver(11 * 60)

    assert (receiver.asked[GATEWAY], Delivery.objects.exists()) == (1, False)


def test_what_a_worker_was_sending_as_it_died_is_sent_again_under_its_id(ada, bea, gateway):
    challenge(ada, bea)
    occasions.note_new()
    with later(seconds=2):
        sending.decide(), sending.dispatch()
        wait(sending._under_way)
    sending._under_way.clear()
    deliver(30)
    assert len(gateway) == 1

    deliver(70)

    assert (gateway[1:], Delivery.objects.exists()) == (gateway[:1], False)


@pytest.mark.parametrize("as_date", [False, True])
def test_a_gateway_that_asks_for_a_pause_is_sent_nothing_until_its_end(ada, bea, receiver, gateway, as_date):
    receiver.answers[GATEWAY] = 429
    receiver.retry_after[GATEWAY] = formatdate(time.time() + 90, usegmt=True) if as_date else "90"
    challenge(ada, bea)
    deliver()
    receiver.answers.clear()
    challenge(bea, ada)

    deliver(70)
    assert gateway == []
    deliver(120)

    assert sorted(message["player"] for message in gateway) == sorted([ada.id, bea.id])
    with later(seconds=120):
        clean_up()
    assert not Pause.objects.exists()


@pytest.mark.parametrize(("answer", "others_wait"), [(406, False), (429, False), (503, True)])
def test_a_push_service_pauses_one_device_unless_it_is_in_trouble_itself(
    ada, bea, receiver, answer, others_wait
):
    adas, beas = receiver.subscribe(ada), receiver.subscribe(bea)
    receiver.answers[beas], receiver.retry_after[beas] = answer, "90"
    challenge(ada, bea)
    deliver()
    receiver.answers.clear()
    challenge(bea, ada), challenge(Caller.guest(), bea)

    deliver(70)
    assert (len(receiver.got[adas]), len(receiver.got[beas])) == (not others_wait, 0)
    deliver(120)

    assert (len(receiver.got[adas]), len(receiver.got[beas])) == (1, 2)


@pytest.mark.parametrize("withdrawn", [False, True])
def test_a_gateway_that_was_down_gets_what_is_still_true(ada, bea, receiver, gateway, settings, withdrawn):
    working, settings.WEBHOOK_URL = settings.WEBHOOK_URL, f"http://127.0.0.1:{free_port()}/"
    view = challenge(ada, bea)
    deliver()
    settings.WEBHOOK_URL = working
    if withdrawn:
        act(ada, view, "cancel")

    deliver(20), deliver(100)

    assert len(gateway) == (not withdrawn)


@pytest.mark.parametrize("answer", ["hang", "drip"])
def test_a_request_that_is_never_answered_is_made_again(ada, bea, receiver, monkeypatch, caplog, answer):
    monkeypatch.setattr(courier, "SECONDS", 0.5)
    browser = receiver.subscribe(bea)
    receiver.answers[browser] = answer
    challenge(ada, bea)

    deliver()

    assert f"{receiver.url} did not answer" in caplog.text
    assert browser not in caplog.text
    receiver.answers.clear()
    monkeypatch.undo()
    deliver(20)
    assert receiver.got[browser]


def test_receivers_that_hang_hold_up_nobody_else(db, receiver, gateway, settings, monkeypatch):
    monkeypatch.setattr(courier, "SECONDS", 100)
    monkeypatch.setattr(courier, "AT_ONCE", 3)
    slow, last, *crowd = [Caller.guest() for _ in range(6)]
    with Receiver() as dead:
        settings.PUSH_HOSTS = [receiver.url, dead.url]
        dead.answers = {dead.subscribe(caller): "hang" for caller in crowd}
        receiver.answers = {receiver.subscribe(slow): "hang", GATEWAY: "hang"}
        browser = receiver.subscribe(last)
        for other in (*[slow] * 4, *crowd):
            challenge(Caller.guest(), other)
        deliver(patient=False)
        challenge(slow, last)

        deliver(5, patient=False)

        assert eventually(lambda: receiver.kinds(browser)) == ["challenge"]
        assert sum(not future.done() for future in sending._under_way) >= 3 + 3 + 1
        assert eventually(lambda: dead.asked.total() == 3)


def flood_then_challenge(host, other):
    with calling_from(FLOOD):
        for _ in range(12):
            challenge(Caller.guest(), Caller.guest())
    with calling_from(ELSEWHERE):
        challenge(host, other)


@pytest.mark.parametrize("narrow", ["noting", "deciding", "sending"])
def test_a_flood_from_one_address_holds_up_no_other_at_any_step(ada, bea, gateway, monkeypatch, narrow):
    flood_then_challenge(ada, bea)
    for step, work in (
        ("noting", occasions.note_new),
        ("deciding", sending.decide),
        ("sending", sending.dispatch),
    ):
        with monkeypatch.context() as patch, later(seconds=0 if step == "noting" else 5):
            if step == narrow:
                patch.setattr(occasions, "AT_A_TIME", 2)
                patch.setattr(courier, "AT_ONCE", 2)
            work()
    wait(sending._under_way)

    assert sorted(message["player"] == bea.id for message in gateway) == [False, True]


def test_one_address_leaves_room_at_a_receiver_for_the_next(ada, bea, gateway, monkeypatch):
    monkeypatch.setattr(courier, "AT_ONCE", 5)
    flood_then_challenge(ada, bea)
    occasions.note_new()
    with later(seconds=5):
        sending.decide()
        Pause.objects.create(
            receiver=sending.WEBHOOK, target=bea.id, until=timezone.now() + sending.LOOK_AGAIN
        )
        sending.dispatch()
    with later(seconds=30):
        sending.dispatch()

    assert [sent.delivery.target == bea.id for sent in sending._under_way.values()] == [*[False] * 4, True]


@pytest.mark.django_db(transaction=True)
def test_workers_that_sweep_at_the_same_moment_take_each_delivery_once(ada, gateway):
    """Each step is raced by itself, since the task's own lock would let only one thread in."""
    others = [Caller.guest() for _ in range(5)]
    for other in others:
        challenge(ada, other)

    race(*[occasions.note_new] * 4)
    with later(seconds=2):
        race(*[sending.decide] * 4)
        taken = race(*[sending._take_due] * 4)

    assert sorted(each.target for batch in taken for each in batch) == sorted(other.id for other in others)
