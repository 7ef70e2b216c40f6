from scopa_service.settings import environment as env

_FORMATTERS = {"text": "TextFormatter", "json": "JSONFormatter"}
_FORMAT = env.choice("SCOPA_LOG_FORMAT", "text", "json")
_LEVEL = env.choice("SCOPA_LOG_LEVEL", "warning", "info", "error").upper()

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"redacting": {"()": f"scopa_service.monitoring.logs.{_FORMATTERS[_FORMAT]}"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "redacting"}},
    # At `info` libraries report every task and its arguments, so that level is for our own code only.
    "root": {"handlers": ["stderr"], "level": "ERROR" if _LEVEL == "ERROR" else "WARNING"},
    "loggers": {
        **{package: {"level": _LEVEL} for package in ("scopa_service", "tournaments", "bots", "games")},
        "django": {"handlers": [], "level": "NOTSET"},
        "django.request": {"level": "ERROR"},
        # Every scanner on the internet sends a wrong Host; the 400 is in the request log.
        "django.security.DisallowedHost": {"level": "CRITICAL"},
    },
}
