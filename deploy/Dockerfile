# From the root of a checkout: docker build -f deploy/Dockerfile -t tumbletile .

# The full image has the compiler that better-sqlite3 needs where it has no prebuilt binary.
FROM node:22-bookworm AS build
WORKDIR /source
COPY . .
RUN npm ci \
  && npm pack --ignore-scripts \
  && npm install --global --prefix /opt/tumbletile ./tumbletile-*.tgz

FROM node:22-bookworm-slim
COPY --from=build /opt/tumbletile /opt/tumbletile
RUN install -d -o node -g node /data
ENV PATH=/opt/tumbletile/bin:$PATH NODE_ENV=production PORT=3000 TUMBLETILE_DATA=/data
USER node
VOLUME /data
EXPOSE 3000
HEALTHCHECK CMD node -e "fetch('http://127.0.0.1:$PORT$TUMBLETILE_BASE_PATH/readyz').then((r) => process.exit(r.ok ? 0 : 1))"
ENTRYPOINT ["tumbletile"]
CMD ["serve"]
