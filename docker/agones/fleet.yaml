apiVersion: agones.dev/v1
kind: Fleet
metadata:
  name: pacman
spec:
  replicas: 2
  scheduling: Packed
  # An update never removes a server that is in use. It gives it this label, and the server drains.
  allocationOverflow:
    labels:
      pacman-retiring: "true"
  template:
    spec:
      ports:
        - name: game
          portPolicy: Dynamic
          containerPort: 19800
          protocol: TCPUDP # the page and the game, on one number
      health:
        initialDelaySeconds: 5
        periodSeconds: 5
        failureThreshold: 3
      counters:
        # The server keeps both numbers up to date: everyone connected, and its --max-clients.
        players:
          count: 0
          capacity: 2000
        # Allocations add to the count, and the server takes off those that have had time to
        # arrive. It keeps the capacity at its number of free places.
        reserved:
          count: 0
          capacity: 2000
      template:
        metadata:
          annotations:
            prometheus.io/scrape: "true"
            prometheus.io/port: "9180"
        spec:
          enableServiceLinks: false # a Service called pacman would set PACMAN_PORT
          containers:
            - name: server
              image: registry.example.com/pacman-server:1.2.0 # push the image, and name it here
              env:
                - { name: PACMAN_WEB_PORT, value: "19800" }
                - { name: PACMAN_MAX_CLIENTS, value: "2000" }
                - { name: PACMAN_MAX_ROOMS, value: "2000" }
                - { name: PACMAN_LOG_FORMAT, value: json }
                - { name: PACMAN_METRICS_PORT, value: "9180" }
                - { name: PACMAN_METRICS_BIND, value: 0.0.0.0 }
              # No processor limit: throttling would make ticks late.
              resources:
                requests: { cpu: "1", memory: 256Mi }
                limits: { memory: 256Mi }
              securityContext:
                runAsNonRoot: true
                readOnlyRootFilesystem: true
                allowPrivilegeEscalation: false
                capabilities: { drop: [ALL] }
              volumeMounts:
                - { name: data, mountPath: /data }
          volumes:
            - name: data
              emptyDir: { sizeLimit: 2Gi }
