#!/bin/sh
# Gets a certificate from Let's Encrypt, keeps it fresh, and hands it to the proxy.
set -u

while true; do
    if certbot certonly --non-interactive --agree-tos --keep-until-expiring \
        --webroot --webroot-path /challenges --cert-name "$DOMAIN" --domains "$DOMAIN" --email "$EMAIL"; then
        install -m 600 "/etc/letsencrypt/live/$DOMAIN/privkey.pem" /certificates/
        install -m 644 "/etc/letsencrypt/live/$DOMAIN/fullchain.pem" /certificates/
        sleep 43200
    else
        sleep 900 # Let's Encrypt allows five failures an hour
    fi
done
