# Finds a server for a party of up to five, and reserves their places. It takes the fullest server
# in use that has room, or else a new one, and never one that an update is replacing.
apiVersion: allocation.agones.dev/v1
kind: GameServerAllocation
spec:
  scheduling: Packed
  selectors:
    - gameServerState: Allocated
      matchLabels:
        agones.dev/fleet: pacman
      matchExpressions:
        - { key: pacman-retiring, operator: DoesNotExist }
      counters:
        reserved:
          minAvailable: 5
    - gameServerState: Ready
      matchLabels:
        agones.dev/fleet: pacman
      counters:
        reserved:
          minAvailable: 5
  priorities:
    - type: Counter
      key: reserved
      order: Ascending
  counters:
    reserved:
      action: Increment
      amount: 5
