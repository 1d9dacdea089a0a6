# Makes /healthz and /metrics reachable at 127.0.0.1:9090 on the host, and from nowhere else:
# docker compose -f packaging/compose.yaml -f packaging/compose.status.yaml up -d
services:
  bot:
    environment:
      # Inside a container, 127.0.0.1 is the container's own, and no published port leads to it.
      STATUS_ADDR: 0.0.0.0:9090
    ports:
      - 127.0.0.1:9090:9090
