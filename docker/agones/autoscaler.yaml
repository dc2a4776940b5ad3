# Keeps places free for 2,000 more players, on up to 60 servers.
apiVersion: autoscaling.agones.dev/v1
kind: FleetAutoscaler
metadata:
  name: pacman
spec:
  fleetName: pacman
  policy:
    type: Counter
    counter:
      key: players
      bufferSize: 2000
      minCapacity: 4000
      maxCapacity: 120000
