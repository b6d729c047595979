# Two nodes, PostgreSQL and nginx, at http://localhost:8080. From the root of a checkout:
#   echo "POSTGRES_PASSWORD=$(openssl rand -hex 16)" > deploy/.env
#   docker compose -f deploy/compose.yaml up --build
name: tumbletile

x-environment: &environment
  DATABASE_URL: postgres://tumbletile:${POSTGRES_PASSWORD:?Set it in deploy/.env}@postgres/tumbletile
  TUMBLETILE_HOST: 127.0.0.1
  TUMBLETILE_TRUST_PROXY: '1'

x-node: &node
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  # On nginx's own loopback, where its configuration looks for them and no one else can reach them.
  network_mode: service:nginx
  depends_on:
    postgres:
      condition: service_healthy
  restart: unless-stopped

services:
  node-1:
    <<: *node
    environment:
      <<: *environment
      PORT: '3001'

  node-2:
    <<: *node
    environment:
      <<: *environment
      PORT: '3002'

  nginx:
    image: nginx:stable
    ports:
      - '8080:80'
    volumes:
      - ./nginx.conf:/etc/nginx/conf.d/default.conf:ro
    restart: unless-stopped

  postgres:
    image: postgres:15
    environment:
      POSTGRES_USER: tumbletile
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set it in deploy/.env}
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username tumbletile
      interval: 2s
      retries: 30
    volumes:
      - postgres:/var/lib/postgresql/data
    restart: unless-stopped

volumes:
  postgres:
