groups:
  - name: pacman
    rules:
      - alert: PacmanDown
        expr: up{job="pacman"} == 0
        for: 1m
        annotations:
          summary: The server is not running, or its loop does not respond.

      - alert: PacmanDroppingTicks
        expr: rate(pacman_dropped_ticks_total[5m]) > 0.001 * rate(pacman_ticks_total[5m])
        for: 10m
        annotations:
          summary: Games stutter, because the server does not get enough of a core.

      - alert: PacmanFull
        expr: increase(pacman_refusals_total{cause=~"server_full|too_many_rooms"}[10m]) > 0
        annotations:
          summary: Players are being turned away.

      - alert: PacmanDiskFailing
        expr: increase(pacman_storage_failures_total[10m]) > 0 or pacman_storage_unsaved == 1
        annotations:
          summary: Scores or replays cannot be written; the log has the cause.
