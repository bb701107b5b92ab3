name: shortener

services:
  shortener:
    build: .
    restart: unless-stopped
    stop_grace_period: 30s
    read_only: true
    ports:
      - 127.0.0.1:8001:8001
    environment:
      SHORTENER_REDIS_URL: redis://redis:6379
      # A proxy on this machine arrives from Docker's private network. Remove this line if you publish the port
      # beyond loopback: visitors can then arrive the same way, and could claim any address.
      SHORTENER_TRUSTED_PROXIES: private
      # Passed on from your shell or from .env, where they are set.
      SHORTENER_BASE_URL:
      SHORTENER_ADMIN_KEY:
      SHORTENER_ANONYMOUS:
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

volumes:
  redis:
