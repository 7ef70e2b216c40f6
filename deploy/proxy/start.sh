#!/bin/sh
# Runs nginx in front of the web processes in WEB ("host:port host:port"), and reloads it whenever the
# certificate changes.
set -eu

export HTTP_LISTEN="${HTTP_LISTEN:-80}" HTTPS_LISTEN="${HTTPS_LISTEN:-443}"
export CERTIFICATES="${CERTIFICATES:-/certificates}" CHALLENGES="${CHALLENGES:-/challenges}"
export RUN="${RUN:-/run/scopa-proxy}" DOMAIN="${DOMAIN:?}" SERVERS=""
for address in ${WEB:?}; do
    SERVERS="$SERVERS server $address fail_timeout=2s;"
done

# nginx cannot start without a certificate, and Let's Encrypt gives none until nginx answers.
if [ ! -e "$CERTIFICATES/fullchain.pem" ] && [ ! -e "$CERTIFICATES/privkey.pem" ]; then
    echo "There is no certificate yet, so a self-signed one stands in."
    openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 365 \
        -subj "/CN=self-signed" -addext "subjectAltName=DNS:$DOMAIN" \
        -keyout "$CERTIFICATES/privkey.pem" -out "$CERTIFICATES/fullchain.pem"
fi

fingerprint() {
    cat "$CERTIFICATES/fullchain.pem" "$CERTIFICATES/privkey.pem" | cksum
}

mkdir -p "$RUN"
# shellcheck disable=SC2016
envsubst '$HTTP_LISTEN $HTTPS_LISTEN $CERTIFICATES $CHALLENGES $RUN $DOMAIN $SERVERS' \
    <"$(dirname "$0")/nginx.conf" >"$RUN/nginx.conf"

loaded=$(fingerprint)
while sleep 2 && kill -0 $$ 2>/dev/null; do
    latest=$(fingerprint)
    [ "$latest" = "$loaded" ] || kill -HUP $$
    loaded=$latest
done &
exec nginx -e stderr -c "$RUN/nginx.conf"
