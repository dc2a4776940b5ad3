# Put your settings in docker/.env (see .env.example), then:
#   docker compose -f docker/compose.yaml up --build
# With PACMAN_DOMAIN set, add --profile https before `up`. The log gives the link to send to friends.
name: pacman

services:
  server:
    build:
      context: ..
      dockerfile: docker/Dockerfile
    image: pacman-server
    ports:
      - "${PACMAN_PORT:-19800}:${PACMAN_PORT:-19800}/udp"
      # With a domain, the proxy is the only way in, so nobody can forge the address that it reports.
      - "${PACMAN_DOMAIN:+127.0.0.1:}${PACMAN_WEB_PORT:-${PACMAN_PORT:-19800}}:${PACMAN_WEB_PORT:-${PACMAN_PORT:-19800}}/tcp"
    env_file:
      - path: .env
        required: false
    # Your shell can override these, but only until the next `up`.
    environment:
      - PACMAN_NAME
      - PACMAN_DOMAIN= # It is the proxy's setting.
      # So that a password which was forgotten does not leave the server open to all.
      - PACMAN_PASSWORD=${PACMAN_PASSWORD?set it in docker/.env, to an empty value if anyone may join}
      - PACMAN_PORT
      - PACMAN_WEB_PORT=${PACMAN_WEB_PORT-${PACMAN_PORT:-19800}}
      # A container cannot know the address at which its machine is reached.
      - PACMAN_PUBLIC_URL=${PACMAN_PUBLIC_URL:-http${PACMAN_DOMAIN:+s}://${PACMAN_DOMAIN:-localhost:${PACMAN_WEB_PORT:-${PACMAN_PORT:-19800}}}/}
      # The proxy comes from the bridge's gateway, which Docker puts in one of these.
      - PACMAN_WEB_PROXIES=${PACMAN_WEB_PROXIES:-${PACMAN_DOMAIN:+10.0.0.0/8,172.16.0.0/12,192.168.0.0/16}}
    volumes:
      - data:/data
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    restart: unless-stopped
    logging:
      driver: local # rotates, which the default does not

  proxy:
    profiles: [https]
    image: caddy:2-alpine
    # On a bridge, every visitor by IPv6 would have the gateway's address.
    network_mode: host
    environment:
      - PACMAN_DOMAIN
      - PACMAN_WEB_PORT=${PACMAN_WEB_PORT:-${PACMAN_PORT:-19800}}
    command:
      - sh
      - -c
      - ': "$${PACMAN_DOMAIN:?set it in docker/.env}" && exec caddy run --config /etc/caddy/Caddyfile'
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    cap_drop: [ALL]
    cap_add: [NET_BIND_SERVICE]
    restart: unless-stopped
    logging:
      driver: local

volumes:
  data:
  certificates:
