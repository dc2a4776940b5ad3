# docker compose -f docker/compose.yaml up -d
name: pacman

services:
  server:
    build:
      context: ..
      dockerfile: docker/Dockerfile
    image: pacman-server
    ports:
      - "19800:19800/udp"
    # Any setting goes here: --max-rooms is PACMAN_MAX_ROOMS. These two come from your shell.
    environment:
      - PACMAN_NAME
      - PACMAN_PASSWORD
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
