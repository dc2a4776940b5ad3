# Finds a server for a party of up to five: the fullest one in use that has space, or else a new one.
apiVersion: allocation.agones.dev/v1
kind: GameServerAllocation
spec:
  scheduling: Packed
  selectors:
    - gameServerState: Allocated
      matchLabels:
        agones.dev/fleet: pacman
      counters:
        players:
          minAvailable: 5
    - gameServerState: Ready
      matchLabels:
        agones.dev/fleet: pacman
  priorities:
    - type: Counter
      key: players
      order: Ascending
