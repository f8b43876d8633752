# POSTGRES_PASSWORD=... PUBLIC_URL=http://192.168.1.20:7313 docker compose up --build
name: cheppalle

x-node: &node
  build: ..
  command: ["--public-url", "${PUBLIC_URL:?}", "--trusted-proxy", "172.29.73.0/24"]
  environment:
    CHEPPALLE_DATABASE: postgresql://cheppalle@postgres/cheppalle
    PGPASSWORD: ${POSTGRES_PASSWORD:?}
  depends_on:
    postgres:
      condition: service_healthy
  restart: unless-stopped

services:
  postgres:
    image: postgres:15
    environment:
      POSTGRES_USER: cheppalle
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "cheppalle"]
      interval: 2s
      retries: 30
    restart: unless-stopped
  node1: *node
  node2: *node
  node3:
    <<: *node
    profiles: ["third-node"]
  haproxy:
    image: haproxy:2.8
    environment:
      BIND: ":7313"
      NODE1: node1:7313
      NODE2: node2:7313
      NODE3: node3:7313
    volumes: ["./haproxy.cfg:/usr/local/etc/haproxy/haproxy.cfg:ro"]
    ports: ["7313:7313"]
    restart: unless-stopped

networks:
  default:
    ipam:
      config: [{ subnet: 172.29.73.0/24 }]

volumes:
  postgres:
