# From the root of a checkout: docker build -f deploy/Dockerfile -t tumbletile .
# Nothing is compiled: SQLite's package has binaries for amd64 and arm64.

FROM node:24-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN npm ci --ignore-scripts \
  && npm run build \
  && npm pack --ignore-scripts \
  && npm install --global --ignore-scripts --prefix /opt/tumbletile ./tumbletile-*.tgz

FROM node:24-bookworm-slim
COPY --from=build /opt/tumbletile /opt/tumbletile
RUN install -d -o node -g node /data
ENV PATH=/opt/tumbletile/bin:$PATH NODE_ENV=production PORT=3000 TUMBLETILE_DATA=/data
USER node
VOLUME /data
EXPOSE 3000
HEALTHCHECK CMD node -e "fetch('http://127.0.0.1:$PORT$TUMBLETILE_BASE_PATH/readyz').then((r) => process.exit(r.ok ? 0 : 1))"
ENTRYPOINT ["tumbletile"]
CMD ["serve"]
