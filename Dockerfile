FROM node:24-slim AS build
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
COPY bin bin
RUN npm ci --no-audit --no-fund
COPY . .
# The image holds what the package holds, on the locked versions of its dependencies.
RUN npm pack --silent && tar -xzf tripdesk-*.tgz && npm prune --omit=dev

FROM node:24-slim
WORKDIR /app
ENV NODE_ENV=production HOST=0.0.0.0 TRIPDESK_DATA=/data
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/package ./
RUN install -d -o node -g node -m 700 /data && ln -s /app/bin/tripdesk.js /usr/local/bin/tripdesk
USER node
VOLUME /data
EXPOSE 3000
HEALTHCHECK CMD ["node", "-e", "fetch('http://127.0.0.1:3000/health/ready').then((r) => process.exit(r.ok ? 0 : 1))"]
ENTRYPOINT ["tripdesk"]
CMD ["serve"]
