# Tumbletile on port 3000, on amd64 or arm64: docker compose up -d --build
# For several nodes on PostgreSQL, see deploy/compose.yaml.
services:
  tumbletile:
    build:
      context: .
      dockerfile: deploy/Dockerfile
    ports:
      - '3000:3000'
    environment:
      # The address for invitations, such as http://192.168.1.20:3000. Set it in a file named .env.
      TUMBLETILE_PUBLIC_URL:
    volumes:
      - data:/data
    restart: unless-stopped

volumes:
  data:
    # The same volume as `docker run -v tumbletile:/data`.
    name: tumbletile
