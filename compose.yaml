name: shortener

x-service: &service
  build: .
  restart: unless-stopped
  stop_grace_period: 30s
  read_only: true
  ports:
    - 127.0.0.1:8001:8001

x-settings: &settings
  # A proxy on this machine arrives from Docker's private network. Remove this line if you publish the port
  # beyond loopback: visitors can then arrive the same way, and could claim any address.
  SHORTENER_TRUSTED_PROXIES: private
  # Passed on from your shell or from .env, where they are set.
  SHORTENER_BASE_URL:
  SHORTENER_ADMIN_KEY:
  SHORTENER_ANONYMOUS:

services:
  shortener:
    <<: *service
    environment:
      <<: *settings
      SHORTENER_REDIS_URL: redis://redis:6379
    depends_on:
      redis:
        condition: service_healthy

  redis:
    image: redis:7.4
    restart: unless-stopped
    command: [redis-server, --appendonly, "yes", --maxmemory-policy, noeviction]
    volumes:
      - redis:/data
    healthcheck:
      test: [CMD-SHELL, redis-cli ping | grep -q PONG]
      interval: 2s
      start_period: 1m

  # In place of the two above: docker compose up shortener-postgres
  shortener-postgres:
    <<: *service
    profiles: [postgres]
    environment:
      <<: *settings
      SHORTENER_SQL_URL: postgres://shortener@postgres/shortener
      SHORTENER_SQL_PASSWORD: &password ${POSTGRES_PASSWORD:-shortener}
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:17
    profiles: [postgres]
    restart: unless-stopped
    environment:
      POSTGRES_USER: shortener
      POSTGRES_PASSWORD: *password
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the server that sets up a new volume listens only on its socket.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, shortener]
      interval: 2s
      start_period: 1m

volumes:
  redis:
  postgres:
