"""DRF, its schema, and CORS."""

from corsheaders.defaults import default_headers

from scopa_service.settings import environment as env

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["games.accounts.authentication.BearerAuthentication"],
    "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticated"],
    "DEFAULT_PARSER_CLASSES": ["games.core.http.parsing.StrictJSONParser"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "games.core.http.parsing.AlwaysJSON",
    "DEFAULT_FILTER_BACKENDS": ["django_filters.rest_framework.DjangoFilterBackend"],
    "DEFAULT_PAGINATION_CLASS": "games.core.http.lists.Pages",
    "DEFAULT_METADATA_CLASS": None,
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
    "EXCEPTION_HANDLER": "games.core.http.errors.exception_handler",
    "URL_FORMAT_OVERRIDE": None,  # `?format=` is the game's format
}

SPECTACULAR_SETTINGS = {
    "TITLE": "Scopa service",
    "VERSION": "1",
    "DESCRIPTION": "Scopa and Scopone over REST. POST /guests gives a token; POST /matches deals. "
    "Every error is `application/problem+json`; the `Problem` schema lists the codes.",
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "SERVE_INCLUDE_SCHEMA": False,
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
    "SWAGGER_UI_SETTINGS": {"deepLinking": True, "validatorUrl": None},
    # Enums stay where they are used: shared ones would need a name for every `kind` and `status`.
    "POSTPROCESSING_HOOKS": ["games.core.http.schema.complete", "games.api.schema.describe"],
    "ENUM_GENERATE_CHOICE_DESCRIPTION": False,
}

CORS_ALLOW_ALL_ORIGINS = "*" in env.origins("SCOPA_CORS_ORIGINS")
CORS_ALLOWED_ORIGINS = [origin for origin in env.origins("SCOPA_CORS_ORIGINS") if origin != "*"]
CORS_URLS_REGEX = r"^/api/"
CORS_ALLOW_HEADERS = (*default_headers, "idempotency-key", "if-none-match", "last-event-id", "prefer")
CORS_EXPOSE_HEADERS = ("Date", "ETag", "Location", "Preference-Applied", "Retry-After", "X-Request-ID")
