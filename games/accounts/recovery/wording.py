"""What the letters say. One that may reach a stranger holds nothing that a player typed."""

from django.conf import settings

from games.accounts.models import Letter

_CONFIRM = {
    "en": (
        "Confirm your address for Scopa",
        "Somebody gave this address for their account at {site}.\n\n"
        "If it was you, open this link within a day to confirm it:\n\n{links}\n\n"
        "If it was not, ignore this message, and the address will be forgotten.\n",
    ),
    "it": (
        "Conferma il tuo indirizzo per Scopa",
        "Qualcuno ha indicato questo indirizzo per il suo account su {site}.\n\n"
        "Se la richiesta è tua, apri questo link entro un giorno per confermarlo:\n\n{links}\n\n"
        "Altrimenti ignora il messaggio: l'indirizzo verrà cancellato.\n",
    ),
}
_RESET = {
    "en": (
        "Choose a new password for Scopa",
        "Somebody asked to reset your password at {site}.\n\n"
        "If it was you, open the link under your username. It works once, within a day.\n\n{links}\n\n"
        "If it was not, ignore this message, and your password stays as it is.\n",
    ),
    "it": (
        "Scegli una nuova password per Scopa",
        "Qualcuno ha chiesto di reimpostare la tua password su {site}.\n\n"
        "Se la richiesta è tua, apri il link sotto il tuo nome utente. Vale una volta, entro un giorno.\n\n"
        "{links}\n\n"
        "Altrimenti ignora il messaggio: la password resta com'è.\n",
    ),
}


def write(purpose: Letter.Purpose, language: str, links_by_name: dict[str, str]) -> tuple[str, str]:
    """The subject and the body."""
    is_reset = purpose == Letter.Purpose.RESET
    subject, body = (_RESET if is_reset else _CONFIRM)[language]
    links = (f"{name}\n{link}" if is_reset else link for name, link in links_by_name.items())
    return subject, body.format(site=settings.PUBLIC_URL, links="\n\n".join(links))
