#!/bin/sh
# Writes the .env beside it, with new secrets.
set -eu
cd "$(dirname "$0")"

fail() {
    echo "$1" >&2
    exit 1
}

secret() {
    od -An -N32 -tx1 /dev/urandom | tr -d ' \n'
}

case "${1:-}" in
"" | -* | *[!A-Za-z0-9.-]*)
    fail "Usage: $0 DOMAIN [EMAIL]
DOMAIN is a bare name, such as scopa.example.org. With EMAIL, certificates come from Let's Encrypt,
whose subscriber agreement you thereby accept."
    ;;
esac
case "${2:-a@b}" in
*[!A-Za-z0-9.@_+-]*) fail "'$2' is not an email address." ;;
?*@?*) ;;
*) fail "'$2' is not an email address." ;;
esac
[ ! -e .env ] || fail "$PWD/.env already exists, and holds the database's password. Edit it instead."

mkdir -p certificates
umask 077
cat >.env <<END
COMPOSE_PROJECT_NAME=scopa
COMPOSE_PROFILES=${2:+letsencrypt}
DOMAIN=$1
EMAIL=${2:-}
POSTGRES_PASSWORD=$(secret)
SCOPA_SECRET_KEY=$(secret)
SCOPA_METRICS_TOKEN=$(secret)
END
echo "Wrote $PWD/.env. Next, in that folder: docker compose up --build --detach"
