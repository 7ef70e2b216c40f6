import ssl
import subprocess

from aiosmtpd.smtp import AuthResult

from tests.games.accounts.test_email import confirm, give
from tests.support.callers import Caller
from tests.support.mail import MailServer, token_in
from tests.support.service import running_service


def test_a_real_service_plays_on_while_its_mail_hangs_and_logs_in_over_tls(tmp_path):
    certificate, key = tmp_path / "mail.pem", tmp_path / "mail.key"
    making = ["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=mail", "-keyout", key]
    making += ["-addext", "subjectAltName=IP:127.0.0.1", "-out", certificate]
    subprocess.run(making, check=True, capture_output=True)
    tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    tls.load_cert_chain(certificate, key)

    def check(server, session, envelope, mechanism, login):
        return AuthResult(success=login == (b"scopa@example.org", b"p/ss"))

    with MailServer(tls_context=tls, require_starttls=True, auth_required=True, authenticator=check) as mail:
        url = f"smtp+tls://scopa%40example.org:p%2Fss@127.0.0.1:{mail.port}"
        variables = mail.variables() | {"SCOPA_MAIL_URL": url, "SSL_CERT_FILE": str(certificate)}
        with running_service(tmp_path, **variables) as service:
            ada = Caller.registered(url=service.url)
            match = ada.create("me", "easy")
            ada.move(ada.await_turn(match))
            ada.await_turn(match)
            mail.answering.clear()
            for number in range(5):  # more than the live worker has threads
                assert give(Caller.registered(url=service.url), f"{number}@example.org").status_code == 202
            assert mail.called.wait(60)

            for _ in range(3):
                ada.move(ada.await_turn(match))
            assert mail.inbox == []

            mail.answering.set()
            assert confirm(token_in(mail.take()), service.url).status_code == 204
