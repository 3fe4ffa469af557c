# Build from the repository's root: docker build -f infra/Dockerfile -t skillbus .
FROM node:22-bookworm-slim AS build
WORKDIR /app
COPY . .
RUN npm run build \
 && rm -rf node_modules \
 && npx -y pnpm@10.34.9 install --prod --frozen-lockfile --ignore-scripts --filter skillbus

FROM node:22-bookworm-slim
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
RUN install -d -o 1000 -g 1000 /data /cache
ENV NODE_ENV=production HOST=0.0.0.0 SKILLBUS_CACHE=/cache
USER 1000:1000
ENTRYPOINT ["node", "/app/dist/packages/cli/src/main.js"]
CMD ["--help"]
