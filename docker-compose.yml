# The demo company on PostgreSQL and Redis: POSTGRES_PASSWORD=… docker compose up
services:
  tripdesk:
    build: .
    command: serve --demo
    ports: ['127.0.0.1:3000:3000']
    environment:
      DATABASE_URL: postgres://tripdesk:${POSTGRES_PASSWORD:?choose a password of letters and digits}@postgres/tripdesk
      REDIS_URL: redis://redis
      TRIPDESK_DEMO_PASSWORD:
    # Any other setting of docs/reference/settings.md, such as a model or TRIPDESK_SECRET_KEYS.
    env_file: [{ path: .env, required: false }]
    volumes: ['data:/data']
    depends_on:
      postgres: { condition: service_healthy }
      redis: { condition: service_started }
    restart: unless-stopped

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: tripdesk
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: ['postgres:/var/lib/postgresql/data']
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username tripdesk
      interval: 2s
      retries: 30
    restart: unless-stopped

  # Holds nothing that PostgreSQL does not, so it needs no volume.
  redis:
    image: redis:7
    command: redis-server --save '' --maxmemory-policy noeviction
    restart: unless-stopped

volumes:
  # Holds the generated master key, without which documents and suppliers' keys do not open.
  data:
  postgres:
