# Two nodes, PostgreSQL and nginx, at http://localhost:8080. From the root of a checkout:
#   echo "POSTGRES_PASSWORD=$(openssl rand -hex 16)" > deploy/.env
#   docker compose -f deploy/compose.yaml up --build
name: tumbletile

x-environment: &environment
  DATABASE_URL: postgres://tumbletile:${POSTGRES_PASSWORD:?Set it in deploy/.env}@postgres/tumbletile
  TUMBLETILE_TRUST_PROXY: '1'

# A node publishes no port, so it is reached only through nginx.
x-node: &node
  build:
    context: ..
    dockerfile: deploy/Dockerfile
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
      - ./nginx.conf:/tumbletile.conf:ro
    # Here nginx finds the nodes by name, and keeps asking Docker's DNS, so that any container can
    # restart alone. That needs nginx 1.27.3 or later.
    command:
      - sh
      - -c
      - |
        sed -E -e 's/server 127.0.0.1:300([12]) /server node-\1:300\1 resolve /' \
          -e 's/^ *zone .*/& resolver 127.0.0.11 valid=2s;/' \
          /tumbletile.conf > /etc/nginx/conf.d/default.conf
        exec nginx -g 'daemon off;'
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
