# Put your settings in docker/.env (see .env.example), then:
#   docker compose -f docker/compose.yaml up --build
# The log gives the link to send to friends.
name: pacman

services:
  server:
    build:
      context: ..
      dockerfile: docker/Dockerfile
    image: pacman-server
    ports:
      - "${PACMAN_PORT:-19800}:${PACMAN_PORT:-19800}/udp"
      - "${PACMAN_WEB_PORT:-${PACMAN_PORT:-19800}}:${PACMAN_WEB_PORT:-${PACMAN_PORT:-19800}}/tcp"
    env_file:
      - path: .env
        required: false
    # Your shell can override these, but only until the next `up`.
    environment:
      - PACMAN_NAME
      # So that a password which was forgotten does not leave the server open to all.
      - PACMAN_PASSWORD=${PACMAN_PASSWORD?set it in docker/.env, to an empty value if anyone may join}
      - PACMAN_PORT
      - PACMAN_WEB_PORT=${PACMAN_WEB_PORT-${PACMAN_PORT:-19800}}
      # A container cannot know the address at which its machine is reached.
      - PACMAN_PUBLIC_URL=${PACMAN_PUBLIC_URL:-http://localhost:${PACMAN_WEB_PORT:-${PACMAN_PORT:-19800}}/}
    volumes:
      - data:/data
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    restart: unless-stopped
    logging:
      driver: local # rotates, which the default does not

volumes:
  data:
